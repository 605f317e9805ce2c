// Seeded nonsense for the whole page, in up to three tabs. GRIDCADE_MONKEY_STEPS makes a longer run, and
// GRIDCADE_MONKEY_SEED another.
#include "catalog/catalog.hpp"
#include "catalog/mosaic/kind.hpp"
#include "catalog/mosaic/options.hpp"
#include "classroom/stored_tasks.hpp"
#include "classroom/task_code.hpp"
#include "classroom/task_file.hpp"
#include "core/utf8.hpp"
#include "monkey/audit.hpp"
#include "monkey/help_audit.hpp"
#include "ui/dialog_focus.hpp"
#include "ui/hud_buttons.hpp"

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

/// Their codes: a short deal, with hints and without.
const std::vector<std::string>& monkey_tasks() {
  static const std::vector<std::string> codes = [] {
    std::vector<std::string> all;
    for (const int hints : {0, 1}) {
      Setup setup;
      setup.choose(mosaic::supply_option, 5);
      setup.choose(mosaic::hints_option, hints);
      all.push_back(code_of(classroom::Task{&mosaic::kind(), {setup}}, all_kinds()).value_or(""));
    }
    return all;
  }();
  return codes;
}

bool takes_back(const input::Control* given) { return given == &control::undo || given == &control::rewind; }
bool changes_draft(const input::Control* given) {
  return given == &control::generate || given == &control::clear || given == &control::edit_map;
}

void open_from_list(User& user, int section, store::ItemId id) {
  user.close_dialogs().keys("h").press(section);
  for (int page = 0; page < 50; ++page) {
    const std::vector<ui::ButtonKey> keys = keys_of(*user.shown_dialog());
    const auto row =
        std::ranges::find_if(keys, [&](const ui::ButtonKey& key) { return key.name.starts_with(id.name()); });
    if (row != keys.end()) {
      user.press(static_cast<int>(row - keys.begin()));
      return;
    }
    user.choose(translate("Page") + ": +1");
  }
  FAIL(id.name(), " is in no list");
}

/// A task's games are listed only for the pupil who played them.
void join_as_pupil_of(User& user, FakeDatabase& database, const store::Item& game) {
  const auto task = transact(database, [&](store::Transaction& transaction) {
    const auto entry = transaction.get(classroom::joined_task_name(game.entry.hash("task").value_or(Hash{})));
    return classroom::stored_task(entry.value_or(store::Entry()), all_kinds());
  });
  REQUIRE(task);
  user.close_dialogs().tab->change_address(link_to("task", classroom::write_task(task.value_or(classroom::Task{}))));
  user.ticks(1).fill_in(game.entry.text("name")).choose(translate("Yes, go on"));
}

class Monkey {
 public:
  explicit Monkey(Seed seed) : browser_(released_games(), seed), random_(seed, Stream::bot) {
    tabs_.push_back(&browser_.open(any_address()));
  }

  /// Returns what has gone wrong, if anything has.
  std::optional<std::string> step() {
    struct Step {
      int weight;
      const char* name;
      void (Monkey::*take)();
    };
    static constexpr auto steps = std::to_array<Step>({{14, "move", &Monkey::move},
                                                       {4, "help", &Monkey::ask_for_help},
                                                       {8, "key", &Monkey::press_any_key},
                                                       {12, "control", &Monkey::use_control},
                                                       {14, "button", &Monkey::press_button},
                                                       {3, "double click", &Monkey::double_click},
                                                       {5, "in one frame", &Monkey::act_twice_in_one_frame},
                                                       {3, "late", &Monkey::act_before_database_answers},
                                                       {5, "pointer", &Monkey::point},
                                                       {3, "take back", &Monkey::take_back},
                                                       {9, "wait", &Monkey::wait},
                                                       {3, "file", &Monkey::open_file},
                                                       {3, "address", &Monkey::change_address},
                                                       {5, "switch tabs", &Monkey::switch_tabs},
                                                       {4, "end the page", &Monkey::end_page},
                                                       {3, "storage", &Monkey::change_storage},
                                                       {2, "resize", &Monkey::resize}});
    const Step* chosen = steps.data();
    for (int draw = random_.below(100); draw >= chosen->weight; ++chosen) draw -= chosen->weight;
    meaning_ = Meaning::anything;
    used_ = nullptr;
    audit_.observe(tab(), Meaning::changes_draft);
    help_.note_start(tab());
    const BrowserTab* const acted_in = &tab();
    history_ += format("\n{} ", {chosen->name});
    is_asked_to_delete() ? answer_deletion() : (this->*chosen->take)();
    browser_.is_database_late = false;
    // Before the next tick too, which would hide that a game with a clock has gone back.
    browser_.settle();
    audit_.observe(tab(), meaning_);
    browser_.pass(1. / 60);

    audit_.observe(tab(), meaning_);
    if (browser_.database.health != Health::working) help_.forget();
    if (fault_) return fault_;
    if (auto uncounted = &tab() == acted_in && !is_compound_ ? help_.find_uncounted(tab(), used_) : std::nullopt)
      return uncounted;
    is_compound_ = false;
    return audit_.find_lost();
  }

  /// Opens each stored game and draft as a player does, and compares it with what is stored.
  void open_everything() {
    browser_.database.health = browser_.local_storage.health = Health::working;
    for (BrowserTab* each : tabs_) each->close();
    // With the usual keys and language, so that the list can be found.
    std::erase_if(browser_.database.rows, [](const auto& row) { return row.first.starts_with("setting/"); });
    User user(browser_);
    user.tab->event().resize({1000, 700}, 1);

    for (const store::ItemKind kind : {store::ItemKind::game, store::ItemKind::draft}) {
      const auto list = [kind](store::Transaction& transaction) { return list_items(transaction, kind); };
      for (const store::Item& item : transact(browser_.database, list)) {
        const int section = kind == store::ItemKind::draft ? 4 : static_cast<int>(!item.entry.has("suspended"));
        if (is_in_task(item)) join_as_pupil_of(user, browser_.database, item);
        open_from_list(user, section, item.id);
        const Work shown = kind == store::ItemKind::game ? Work::of_replay(user.replay()) : Work{user.state("draft")};
        REQUIRE(shown.text() == audit_.stored(item.id).value_or(Work()).text());
      }
    }
  }

  [[nodiscard]] std::string last_steps() const {
    return history_.substr(history_.size() - std::min(history_.size(), 900UZ));
  }
  [[nodiscard]] int checked() const { return audit_.checked(); }
  [[nodiscard]] int help_checked() const { return help_.checked(); }

 private:
  [[nodiscard]] BrowserTab& tab() const { return *tabs_.front(); }
  [[nodiscard]] User user() const { return User(tab()); }
  bool one_in(int count) { return random_.below(count) == 0; }

  /// What a key or a button is about to do, for the audits.
  void note_use(const input::Control* used) {
    used_ = used;
    if (user().shown_dialog() != nullptr) note_button(user().tab->dialog_focus);
    if (takes_back(used)) meaning_ = Meaning::takes_back;
    if (changes_draft(used)) meaning_ = Meaning::changes_draft;
  }
  void note_button(int index) {
    const ui::ButtonKey key = keys_of(*user().shown_dialog()).at(static_cast<std::size_t>(index));
    const bool draws =
        key.name == translate("Rows") || key.name == translate("Columns") || key.name == translate("Mirror");
    if (!draws) meaning_ = Meaning::changes_draft;
  }

  void press(const input::KeyEvent& key) {
    history_ += key.code + " ";
    const input::Keymap& keymap = tab().app().frame().keymap;
    const auto match =
        user().is_in_modal_dialog() ? std::nullopt : keymap.bindings->match(button_of(key), keymap.active);
    note_use(match ? match->control : nullptr);
    tab().event().key_down(key);
    tab().event().key_up({key.code});
  }
  void move() { press(us_key(random_.one_of(std::array{"Up", "Down", "Left", "Right", "Enter", "Space"}))); }
  void press_any_key() {
    press(us_key(random_.one_of(std::array{"1", "2", "3", "e", "e", "r", "t", "v",    "k",      "n",      "j",
                                           "g", "x", "i", "l", "h", "c", ".", "Home", "Escape", "Escape", "Tab"})));
  }

  /// In a game that gives some, where it can get there.
  void ask_for_help() {
    const bool is_for_maze = one_in(2);
    const auto tap = [&](const char* key) {
      press(us_key(key));
      browser_.pass(1. / 60);
      audit_.observe(tab(), Meaning::unknown);
    };
    if (user().is_in_modal_dialog()) tap("Escape");
    tap(is_for_maze ? "2" : "3");

    if (is_asked_to_delete()) return;
    help_.note_start(tab());
    press(us_key(is_for_maze ? random_.one_of(std::array{"n", "j"}) : "g"));
  }

  /// By its key, if it has one. The menus reach the others.
  void use_control() {
    const input::Keymap& keymap = tab().app().frame().keymap;
    const auto keys =
        keymap.bindings->buttons_of(*random_.one_of(keymap.active), input::Device::keyboard, keymap.active);
    if (user().is_in_modal_dialog() || keys.empty()) {
      press(us_key("Escape"));
      return;
    }
    const input::Button& key = keys.front();
    const bool is_shortcut = key.name.starts_with("ctrl+");
    press({key.code.empty() ? key.name : key.code, key.name == "space" ? " " : key.name.substr(is_shortcut ? 5 : 0),
           is_shortcut});
  }

  void click(const std::vector<ui::PlacedButton>& buttons) {
    const view::Vec2 place = random_.one_of(buttons).rect.centre();
    const input::Control* const hit = control_at(tab().app().frame(), place);
    history_ += format("{} ", {hit != nullptr ? hit->name : ""});
    note_use(user().is_in_modal_dialog() ? nullptr : hit);
    tab().event().pointer({input::PointerEvent::Phase::down, place});
    tab().event().pointer({input::PointerEvent::Phase::up, place});
  }
  /// Returns its index.
  int click_in_dialog() {
    const std::vector<const ui::Button*> buttons = buttons_of(*user().shown_dialog());
    const int index = random_.below(static_cast<int>(buttons.size()));
    history_ += buttons[static_cast<std::size_t>(index)]->text + " ";
    note_button(index);
    if (user().shown_dialog()->field) user().type_in(random_.one_of(std::array{"Anna", "Ben", ""}));
    tab().event().dialog_event({user().dialog_version(), DialogEvent::Press{index}});
    return index;
  }
  void press_button() {
    if (user().shown_dialog() == nullptr) {
      click(other_buttons(tab().app().frame()));
    } else {
      click_in_dialog();
    }
  }

  /// Its second click comes before the database has answered, or after.
  void double_click() {
    if (user().shown_dialog() == nullptr) {
      press_button();
      return;
    }
    browser_.is_database_late = one_in(2);
    const int id = tab().app().dialog().value_or(Dialogs::Shown{}).id;
    const int index = click_in_dialog();
    browser_.settle();
    const auto sight = [&] { return std::tuple(user().heading(), tab().app().state_json(), tab().downloads.size()); };
    const bool has_gone = !tab().app().is_busy() && tab().app().dialog().value_or(Dialogs::Shown{}).id != id;
    const auto after_one = sight();
    tab().event().dialog_event({user().dialog_version(), DialogEvent::Press{index, /*is_second_click=*/true}});
    browser_.settle();
    if (has_gone && sight() != after_one)
      fault_ = "The second click of a double click acted on what the first had opened.";
    meaning_ = Meaning::unknown;
  }

  void click_tab() { click(tab_buttons(tab().app().frame())); }
  void act_once() {
    constexpr std::array acts{&Monkey::click_tab, &Monkey::press_button, &Monkey::press_any_key, &Monkey::use_control};
    (this->*random_.one_of(acts))();
  }
  void act_twice_in_one_frame() {
    for (int count = 0; count < 2 && !is_asked_to_delete(); ++count) {
      act_once();
      audit_.observe(tab(), Meaning::unknown);
    }
    meaning_ = Meaning::unknown;
    is_compound_ = true;
  }
  /// Sometimes for so long that the wait can be cancelled.
  void act_before_database_answers() {
    browser_.is_database_late = true;
    act_twice_in_one_frame();
    browser_.pass(one_in(3) ? 0.4 : 0, 10);
    if (one_in(3)) press(us_key("Escape"));
    meaning_ = Meaning::unknown;
  }

  [[nodiscard]] bool is_asked_to_delete() const {
    return user().heading() == translate("DELETE IT?") || user().heading() == translate("ERASE EVERYTHING?");
  }
  [[nodiscard]] std::map<std::string, Work> stored_works() {
    std::map<std::string, Work> works;
    for (const auto& [name, value] : browser_.database.rows) {
      const std::optional<store::ItemId> id = store::item_id_of(name);
      if (const std::optional<Work> work = id ? audit_.stored(*id) : std::nullopt) works[name] = *work;
    }
    return works;
  }
  void answer_deletion() {
    const bool is_for_all = user().heading() != translate("DELETE IT?");
    // Otherwise the audit could not tell what the item is.
    const bool is_as_stored = browser_.database.health == Health::working && !audit_.has_unsaved();
    const bool agrees = is_as_stored && (!is_for_all || one_in(4));
    history_ += agrees ? "(deletes)" : "(keeps)";
    std::map<std::string, Work> gone = stored_works();
    tab().event().dialog_event({user().dialog_version(), DialogEvent::Press{agrees ? 1 : 0}});
    if (!agrees) return;
    browser_.settle();
    for (const auto& [name, work] : stored_works()) gone.erase(name);
    if (is_for_all) help_.forget();
    if (is_for_all) audit_.note_deletion(std::nullopt);
    if (!is_for_all && gone.size() == 1) audit_.note_deletion(gone.begin()->second);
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
    meaning_ = control_at(tab().app().frame(), start) != nullptr ? Meaning::unknown : meaning_;
    if (one_in(4)) tab().event().wheel({one_in(2) ? 100.F : -100.F, browser_.now_ms});
    tab().event().pointer({Event::Phase::down, start, kind, 1, button});
    tab().event().pointer({Event::Phase::moved, end, kind, 1, button});
    tab().event().pointer({Event::Phase::up, end, kind, 1, button});
  }

  void take_back() {
    if (user().is_in_modal_dialog()) return;
    meaning_ = Meaning::takes_back;
    User(tab()).hold("Backspace").ticks(random_.below(12)).release("Backspace");
  }

  void wait() { one_in(4) ? browser_.pass(2.25, 8) : browser_.pass(random_.below(8) / 15., 15); }

  void open_file() {
    const std::string file =
        one_in(4) ? std::exchange(export_, User(tab()).exported()) : random_.one_of(monkey_files());
    history_ += printable(file.substr(0, 30));
    meaning_ = Meaning::changes_draft;
    tab().drop({{"monkey.txt", file}});
    is_compound_ = true;
  }

  std::string any_address() {
    if (one_in(8)) return "task=" + random_.one_of(monkey_tasks());
    if (one_in(4))
      return link_to(random_.one_of(std::array{"replay", "at=0&replay", "map"}), random_.one_of(monkey_files()));
    return format(
        "game={}{}",
        {random_.one_of(all_kinds())->name,
         random_.one_of(std::array{"", "", "&seed=1", "&seed=2", "&daily=today", "&daily=today&beat=9", "&endless=yes",
                                   "&level=2&seed=1", "&mode=turns&deaths=off", "&seed=x", "&clock=on",
                                   "&hints=off&seed=1", "&players=2", "&answers=asked&supply=5"})});
  }

  void change_address() {
    is_compound_ = true;
    meaning_ = Meaning::changes_draft;
    tab().change_address(any_address());
    history_ += tab().address().substr(0, 40);
  }

  void switch_tabs() {
    is_compound_ = true;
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
    is_compound_ = true;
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

  /// Some windows are too small to show anything.
  void resize() {
    const view::Vec2 most = one_in(3) ? view::Vec2{120, 80} : view::Vec2{1500, 1000};
    const auto up_to = [&](float pixels) { return static_cast<float>(1 + random_.below(static_cast<int>(pixels))); };
    tab().event().resize({up_to(most.x), up_to(most.y)}, static_cast<float>(1 + random_.below(2)));
  }

  Browser browser_;
  Audit audit_{browser_};
  HelpAudit help_;
  Random random_;
  /// The first has the keys.
  std::vector<BrowserTab*> tabs_;
  Meaning meaning_ = Meaning::anything;
  const input::Control* used_ = nullptr;
  /// The step has done more than one thing, so no one help can be made out in it.
  bool is_compound_ = false;
  std::optional<std::string> fault_;
  /// From some time ago.
  std::string export_;
  std::string history_;
};

int number_from_environment(const char* name, int otherwise) {
  const char* const text = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets it
  return text != nullptr ? std::stoi(text) : otherwise;
}

TEST_CASE(
    "whatever a monkey does, every game and draft that it started can still be reached, and all help is counted") {
  const int profiles = number_from_environment("GRIDCADE_MONKEY_STEPS", 1000) / steps_in_a_profile;
  const int first_seed = number_from_environment("GRIDCADE_MONKEY_SEED", 1);
  int checked = 0;
  int help_checked = 0;
  for (int seed = first_seed; seed < first_seed + profiles; ++seed) {
    CAPTURE(seed);
    Monkey monkey(static_cast<Seed>(seed));
    std::optional<std::string> lost;
    for (int step = 0; step < steps_in_a_profile && !lost; ++step) lost = monkey.step();
    CHECK_MESSAGE(!lost, lost.value_or(""), "\nafter ", monkey.last_steps());
    monkey.open_everything();
    checked += monkey.checked();
    help_checked += monkey.help_checked();
  }
  MESSAGE("The monkey took ", profiles * steps_in_a_profile, " steps, kept ", checked,
          " games and drafts, and was helped ", help_checked, " times.");
  CHECK(help_checked > profiles);
  CHECK(checked > 5 * profiles);
}

}  // namespace
}  // namespace gridcade::test
