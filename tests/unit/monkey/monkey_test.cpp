// Seeded nonsense for the whole page, in up to three tabs. GRIDCADE_MONKEY_STEPS makes a longer run, and
// GRIDCADE_MONKEY_SEED another.
#include "catalog/catalog.hpp"
#include "core/utf8.hpp"
#include "monkey/audit.hpp"
#include "ui/dialog_focus.hpp"

namespace gridcade::test {
namespace {

namespace control = input::control;

/// Then it starts on an empty profile, so that a fault has a short history.
constexpr int steps_in_a_profile = 500;

const std::vector<std::string>& monkey_files() {
  static const std::vector<std::string> files = [] {
    std::vector<std::string> all{"1 4\nS..T",
                                 "S.K.\nG..T",
                                 "1 3\nS.K",
                                 "%%%%%\n%P.G%\n%o..%\n%%%%%",
                                 "%%%%\n%..%\n%%%%",
                                 "hello",
                                 "6 - 2 9 + _\n5 + _ 11 * 8\n3 7 + 1 / _\n9 - 4 12 * _\n",
                                 project_file("assets/mosaic/puzzles/2-turning-2.txt")};
    for (const GameKind* kind : all_kinds()) {
      all.push_back(write_recording(bot_recording(*kind, built_in_setup(*kind), kind->has_moves ? 5 : 100)));
      all.push_back(all.back().substr(0, all.back().size() - 60));
    }
    return all;
  }();
  return files;
}

bool takes_back(const input::Control* given) { return given == &control::undo || given == &control::rewind; }
bool changes_draft(const input::Control* given) {
  return given == &control::generate || given == &control::clear || given == &control::edit_map;
}

class Monkey {
 public:
  explicit Monkey(Seed seed) : browser_(released_games(), seed), random_(seed, Stream::bot) {
    tabs_.push_back(&browser_.open(any_address()));
  }

  /// Returns what has been lost, if anything.
  std::optional<std::string> step() {
    struct Step {
      int weight;
      const char* name;
      void (Monkey::*take)();
    };
    static constexpr auto steps = std::to_array<Step>({{22, "move", &Monkey::move},
                                                       {10, "key", &Monkey::press_any_key},
                                                       {14, "intent", &Monkey::use_control},
                                                       {16, "button", &Monkey::press_button},
                                                       {6, "pointer", &Monkey::point},
                                                       {3, "take back", &Monkey::take_back},
                                                       {10, "wait", &Monkey::wait},
                                                       {3, "file", &Monkey::open_file},
                                                       {3, "address", &Monkey::change_address},
                                                       {5, "switch tabs", &Monkey::switch_tabs},
                                                       {4, "end the page", &Monkey::end_page},
                                                       {3, "storage", &Monkey::change_storage},
                                                       {1, "resize", &Monkey::resize}});
    const Step* chosen = steps.data();
    for (int draw = random_.below(100); draw >= chosen->weight; ++chosen) draw -= chosen->weight;
    meaning_ = Meaning::anything;
    audit_.observe(tab(), Meaning::changes_draft);
    history_ += format("\n{} ", {chosen->name});
    is_asked_to_delete() ? answer_deletion() : (this->*chosen->take)();
    browser_.is_database_late = false;
    browser_.pass(1. / 60);
    audit_.observe(tab(), meaning_);
    return audit_.find_lost();
  }

  /// Opens each stored game and draft as a player does, and compares it with what is stored.
  void open_everything() {
    browser_.database.health = browser_.local_storage.health = Health::working;
    for (BrowserTab* each : tabs_) each->close();
    User user(browser_);
    for (const store::ItemKind kind : {store::ItemKind::game, store::ItemKind::draft}) {
      const auto list = [kind](store::Transaction& transaction) { return list_items(transaction, kind); };
      for (const store::Item& item : transact(browser_.database, list)) {
        user.tab->event().perform(ui::UseItem{ui::UseItem::Use::open, item.id});
        browser_.settle();
        const Work shown = kind == store::ItemKind::game ? Work::of_replay(user.replay()) : Work{user.state("draft")};
        REQUIRE(shown.text() == audit_.stored(item.id).value_or(Work()).text());
      }
    }
  }

  [[nodiscard]] std::string last_steps() const {
    return history_.substr(history_.size() - std::min(history_.size(), 900UZ));
  }
  [[nodiscard]] int checked() const { return audit_.checked(); }

 private:
  [[nodiscard]] BrowserTab& tab() const { return *tabs_.front(); }
  [[nodiscard]] const app::DialogStack::Open* dialog() const { return tab().app().dialogs().shown(); }
  bool one_in(int count) { return random_.below(count) == 0; }

  void press(std::string_view key) {
    history_ += key;
    note_meaning(tab().app().dialogs().focused_button());
    if (is_forbidden_binding_marked()) return;
    tab().event().key_down(us_key(key));
    tab().event().key_up({us_key(key).code});
  }

  void move() { press(random_.one_of(std::array{"Up", "Down", "Left", "Right", "Enter", "Space"})); }

  void press_any_key() {
    press(random_.one_of(std::array{"1", "2", "3", "e", "e", "r", "t",    "v",      "k",      "n",  "g",
                                    "x", "i", "l", "h", "c", ".", "Home", "Escape", "Escape", "Tab"}));
  }

  void use_control() {
    if (tab().app().dialogs().is_modal()) {
      press("Escape");
      return;
    }
    const input::ActiveControls active = tab().app().frame().keymap.active;
    const input::Control* const chosen = random_.one_of(active);
    history_ += chosen->name;
    note_meaning(tab().app().dialogs().focused_button());
    if (takes_back(chosen)) meaning_ = Meaning::takes_back;
    if (changes_draft(chosen)) meaning_ = Meaning::changes_draft;
    tab().event().perform(ui::UseControl{chosen});
  }

  void note_meaning(const std::optional<ui::Button>& button) {
    const bool draws = button && (std::holds_alternative<ui::ResizeDraft>(button->action) ||
                                  button->action == ui::Action(ui::EditorAction::mirror));
    if (button && !draws) meaning_ = Meaning::changes_draft;
  }

  void press_button() {
    if (dialog() == nullptr) {
      const ui::Hud& hud = tab().app().frame().hud;
      if (hud.pause.action == ui::Action(ui::PlayAction::undo)) meaning_ = Meaning::takes_back;
      tab().event().perform(random_.one_of(
          std::array<ui::Action, 5>{hud.pause.action, hud.modes.action, ui::Show{ui::DialogKind::today},
                                    ui::Show{ui::DialogKind::stored_items}, ui::Show{ui::DialogKind::maps}}));
      return;
    }
    const std::vector<const ui::Button*> buttons = buttons_of(dialog()->content);
    tab().app().dialogs().set_focus(random_.below(static_cast<int>(buttons.size())));
    const std::optional<ui::Button> button = tab().app().dialogs().focused_button();
    history_ += button.value_or(ui::Button()).text;
    note_meaning(button);
    if (!is_forbidden_binding_marked()) tab().event().perform(ui::DialogAction::confirm);
  }

  /// With other keys for these, the audit could not tell what a key means.
  [[nodiscard]] bool is_forbidden_binding_marked() const {
    const std::optional<ui::Button> button = tab().app().dialogs().focused_button();
    const auto* const asked = button ? std::get_if<ui::AskForKey>(&button->action) : nullptr;
    return asked != nullptr && (takes_back(asked->control) || changes_draft(asked->control));
  }

  [[nodiscard]] bool is_asked_to_delete() const {
    return dialog() != nullptr && (std::holds_alternative<ui::AskToErase>(dialog()->source) ||
                                   dialog()->source == ui::Action(ui::Show{ui::DialogKind::erase_question}));
  }

  void answer_deletion() {
    const auto* const asked = std::get_if<ui::AskToErase>(&dialog()->source);
    const std::optional<Work> stored = asked != nullptr ? audit_.stored(asked->item) : std::nullopt;
    // Otherwise the audit could not tell what the item is.
    const bool is_as_stored = browser_.database.health == Health::working && !audit_.has_unsaved();
    const bool agrees = is_as_stored && (stored || (asked == nullptr && one_in(4)));
    history_ += agrees ? "(deletes)" : "(keeps)";
    if (agrees) audit_.note_deletion(stored);
    tab().event().press_dialog_button(agrees ? 1 : 0);
  }

  void point() {
    using Event = input::PointerEvent;
    const auto anywhere = [&] {
      const view::Vec2 size = tab().app().frame().size;
      return view::Vec2{size.x * static_cast<float>(random_.below(100)) / 100,
                        size.y * static_cast<float>(random_.below(100)) / 100};
    };
    const auto kind = random_.one_of(std::array{Event::Kind::mouse, Event::Kind::touch, Event::Kind::pen});
    const auto button = static_cast<Event::Button>(one_in(3) ? random_.below(3) : 0);
    const view::Vec2 start = anywhere();
    const view::Vec2 end = one_in(2) ? start : anywhere();
    if (one_in(4)) tab().event().wheel({one_in(2) ? 100.F : -100.F, browser_.now_ms});
    tab().event().pointer({Event::Phase::down, start, kind, 1, button});
    tab().event().pointer({Event::Phase::moved, end, kind, 1, button});
    tab().event().pointer({Event::Phase::up, end, kind, 1, button});
  }

  void take_back() {
    if (tab().app().dialogs().is_modal()) return;
    meaning_ = Meaning::takes_back;
    User(tab()).hold("Backspace").ticks(random_.below(12)).release("Backspace");
  }

  void wait() { one_in(4) ? browser_.pass(2.25, 8) : browser_.pass(random_.below(8) / 15., 15); }

  void open_file() {
    const std::string file =
        one_in(4) ? std::exchange(export_, User(tab()).exported()) : random_.one_of(monkey_files());
    history_ += printable(file.substr(0, 30));
    meaning_ = Meaning::changes_draft;
    tab().event().open_file(file, "monkey.txt");
  }

  std::string any_address() {
    if (one_in(4))
      return link_to(random_.one_of(std::array{"replay", "at=0&replay", "map"}), random_.one_of(monkey_files()));
    return format("game={}{}",
                  {random_.one_of(all_kinds())->name,
                   random_.one_of(std::array{"", "", "&seed=1", "&seed=2", "&daily=today", "&daily=today&beat=9",
                                             "&endless=yes", "&level=2&seed=1", "&mode=turns&deaths=off", "&seed=x",
                                             "&clock=on", "&answers=asked&supply=5"})});
  }

  void change_address() {
    meaning_ = Meaning::changes_draft;
    tab().change_address(any_address());
    history_ += tab().address().substr(0, 40);
  }

  void switch_tabs() {
    // Two windows side by side are both seen.
    one_in(3) ? tab().event().interrupt() : tab().hide();
    audit_.observe(tab(), meaning_);
    meaning_ = Meaning::changes_draft;
    if (tabs_.size() < 3 && (tabs_.size() == 1 || one_in(4))) {
      tabs_.insert(tabs_.begin(), &browser_.open(one_in(2) ? "" : any_address()));
      history_ += "new " + tab().address().substr(0, 40);
      return;
    }
    std::ranges::rotate(tabs_, tabs_.begin() + 1);
    // The first move comes before the tab has caught up.
    browser_.is_database_late = one_in(3);
    tab().show();
    if (!browser_.is_database_late) return;
    history_ += "late ";
    audit_.observe(tab(), Meaning::changes_draft);
    meaning_ = Meaning::anything;
    move();
    audit_.observe(tab(), std::exchange(meaning_, Meaning::changes_draft));
  }

  void end_page() {
    const bool is_killed = one_in(2);
    history_ += is_killed ? "killed" : "closed";
    is_killed ? tab().kill() : tab().close();
    audit_.note_end(tab(), is_killed);
    if (one_in(8)) browser_.start_date_ms += 24LL * 60 * 60 * 1000;
    if (tabs_.size() > 1 && one_in(3)) {
      tabs_.erase(tabs_.begin());
      meaning_ = Meaning::changes_draft;
      tab().show();
      return;
    }
    one_in(2) ? tab().reload() : tab().go_to(any_address());
  }

  void change_storage() {
    const auto any_health = [&] { return one_in(3) ? static_cast<Health>(1 + random_.below(2)) : Health::working; };
    browser_.database.health = any_health();
    browser_.local_storage.health = tab().session_storage().health = one_in(2) ? any_health() : Health::working;
    history_ += format(
        "{} {}", {std::to_underlying(browser_.database.health), std::to_underlying(browser_.local_storage.health)});
  }

  void resize() {
    tab().event().resize({static_cast<float>(1 + random_.below(1500)), static_cast<float>(1 + random_.below(1000))},
                         static_cast<float>(1 + random_.below(2)));
  }

  Browser browser_;
  Audit audit_{browser_};
  Random random_;
  /// The first has the keys.
  std::vector<BrowserTab*> tabs_;
  Meaning meaning_ = Meaning::anything;
  /// From some time ago.
  std::string export_;
  std::string history_;
};

int number_from_environment(const char* name, int otherwise) {
  const char* const text = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets it
  return text != nullptr ? std::stoi(text) : otherwise;
}

TEST_CASE("whatever a monkey does, every game and draft that it started can still be reached") {
  const int profiles = number_from_environment("GRIDCADE_MONKEY_STEPS", 1000) / steps_in_a_profile;
  const int first_seed = number_from_environment("GRIDCADE_MONKEY_SEED", 1);
  int checked = 0;
  for (int seed = first_seed; seed < first_seed + profiles; ++seed) {
    CAPTURE(seed);
    Monkey monkey(static_cast<Seed>(seed));
    std::optional<std::string> lost;
    for (int step = 0; step < steps_in_a_profile && !lost; ++step) lost = monkey.step();
    CHECK_MESSAGE(!lost, lost.value_or(""), "\nafter ", monkey.last_steps());
    monkey.open_everything();
    checked += monkey.checked();
  }
  MESSAGE("The monkey took ", profiles * steps_in_a_profile, " steps, and kept ", checked, " games and drafts.");
  CHECK(checked > 5 * profiles);
}

}  // namespace
}  // namespace gridcade::test
