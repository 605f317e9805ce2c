#include "app/classroom/task_setter.hpp"

#include "app/dialogs/choices.hpp"
#include "catalog/maze/kind.hpp"
#include "catalog/mosaic/kind.hpp"
#include "classroom/task_code.hpp"
#include "formats/mosaic/puzzle.hpp"

namespace gridcade::app {
namespace {

ui::Picture tick_box(bool is_ticked) {
  return ui::picture_of(is_ticked ? ui::Emblem{"M4 4h16v16H4zM8 12l3 4 5-8", view::palette::mint}
                                  : ui::Emblem{"M4 4h16v16H4z", view::palette::quiet});
}

/// Its buttons ask for the step, with this index and their own value.
ui::Choice value_choice(const Option& option, int value, ClassStep step, int index) {
  return choice_of(option, value, [step, index](int chosen) { return ui::ClassAction{step, index, chosen}; });
}

}  // namespace

TaskSetter::TaskSetter(Services& services)
    : services_(&services),
      setup_(with_page_defaults(mosaic::kind(), {})),
      maze_{title_of(maze::kind(), play::MapName{0}), built_in_files(maze::kind(), 0).front()} {
  draw_seed();
}

const GameKind& TaskSetter::kind() const { return subject_ == Subject::maze ? maze::kind() : mosaic::kind(); }

void TaskSetter::draw_seed() { setup_.seed = Seed{services_->host->random_bits() % classroom::seeds_with_a_code}; }

bool TaskSetter::applies(const Option& option) const {
  if (subject_ == Subject::puzzles) return &option == &mosaic::answers_option || &option == &mosaic::hints_option;
  return !option.label.empty() && !option.is_for_practice;
}

classroom::Task TaskSetter::task() const {
  classroom::Task task{.kind = &kind(), .has_own_deals = has_own_deals_ && subject_ == Subject::deal};
  Setup setup = setup_;
  if (subject_ == Subject::maze) setup.files = {maze_.file};
  if (subject_ != Subject::puzzles) task.parts = {setup};
  for (const Map& puzzle : subject_ == Subject::puzzles ? std::span(puzzles_) : std::span<const Map>()) {
    setup.seed = {};
    setup.files = {puzzle.file};
    task.parts.push_back(setup);
  }
  return task;
}

classroom::Task TaskSetter::finish(std::string title) {
  classroom::Task finished = task();
  finished.title = std::move(title);
  draw_seed();
  return finished;
}

std::string TaskSetter::summary() const {
  if (subject_ == Subject::maze) return maze_.title;
  return subject_ == Subject::deal ? translate("Deal {0}", {std::to_underlying(setup_.seed)})
                                   : translate_plural("{0} puzzle", "{0} puzzles", puzzles_.size());
}

void TaskSetter::ask_for_title() {
  open_class_dialog(
      *services_,
      {.heading = translate("Name the task"),
       .paragraphs = {translate("The class sees the title, and so do you in the results.")},
       .field = ui::Field{translate("Title"), summary()},
       .buttons = {step_button(translate("Hand out"), ClassStep::hand_out), ui::back_button(translate("Back"))}},
      ClassDialog::title);
}

void TaskSetter::change(ui::ClassAction action) {
  const auto index = static_cast<std::size_t>(action.index);
  if (action.step == ClassStep::choose_subject) subject_ = static_cast<Subject>(index);
  if (action.step == ClassStep::choose_chapter) chapter_ = index;
  if (action.step == ClassStep::toggle_map) toggle(listed_[index]);
  if (action.step == ClassStep::set_option) setup_.choose(*kind().options[index], action.value);
  if (action.step == ClassStep::set_seed) setup_.seed = static_cast<Seed>(action.value);
  if (action.step == ClassStep::set_own_deals) has_own_deals_ = index != 0;
  // What the dialog lists changes with the subject, so that has to be read before another button is pressed.
  if (action.step == ClassStep::choose_subject) own_maps_.clear();
  open_dialog();
  if (action.step == ClassStep::choose_subject) show();
}

void TaskSetter::toggle(const Map& map) {
  if (subject_ == Subject::maze) {
    maze_ = map;
  } else if (const auto chosen = std::ranges::find(puzzles_, map.file, &Map::file); chosen != puzzles_.end()) {
    puzzles_.erase(chosen);
  } else if (std::ssize(puzzles_) < most_parts) {
    puzzles_.push_back(map);
  } else {
    services_->toasts.show(translate("A task has at most {0} puzzles.", {most_parts}));
  }
}

void TaskSetter::show() {
  read_then(
      *services_, [this](store::Transaction& transaction) { read_own_maps(transaction); }, [this] { open_dialog(); });
}

void TaskSetter::read_own_maps(store::Transaction& transaction) {
  constexpr std::size_t most = 24;
  own_maps_.clear();
  std::size_t count = 0;
  for (const store::Item& map : list_items(transaction, store::ItemKind::map)) {
    if (map.entry.text("game") != kind().name || ++count > most) continue;
    Setup setup;
    setup.files = {load_item(transaction, map.id).value_or(store::Item()).entry.body};
    if ((subject_ == Subject::maze || is_puzzle(setup.files.front())) && kind().start(setup))
      own_maps_.push_back({play::shown_title(map.entry.text("title")), setup.files.front()});
  }
}

void TaskSetter::list_maps() {
  listed_.clear();
  if (subject_ == Subject::deal) return;
  const bool is_maze = subject_ == Subject::maze;
  const std::size_t first = is_maze ? 0 : mosaic::first_puzzle + chapter_ * mosaic::puzzles_in_a_chapter;
  const std::size_t count = kind().built_in.size();
  for (std::size_t place = first; place < (is_maze ? count : std::min(first + mosaic::puzzles_in_a_chapter, count));
       ++place) {
    const std::size_t map = is_maze ? kind().tour->stops[place].map() : place;
    listed_.push_back({title_of(kind(), play::MapName{map}), built_in_files(kind(), map).front()});
  }
  if (is_maze || listed_.empty()) listed_.insert(listed_.end(), own_maps_.begin(), own_maps_.end());
}

void TaskSetter::add_maps(ui::Dialog& dialog) const {
  if (subject_ == Subject::puzzles) {
    std::vector<std::string> names;
    for (std::size_t number = 1; number <= mosaic::chapters.size(); ++number) names.push_back(std::to_string(number));
    names.push_back(translate("Yours"));
    ui::Choice& chapters = dialog.choices.emplace_back(
        step_choice(N_("Chapter"), std::move(names), static_cast<int>(chapter_), ClassStep::choose_chapter));
    chapters.explanation =
        translate(chapter_ < mosaic::chapters.size() ? mosaic::chapters[chapter_].idea
                                                     : N_("Puzzles that you make or open are listed here."));
  }
  for (int index = 0; const Map& map : listed_) {
    const auto place = std::ranges::find(puzzles_, map.file, &Map::file) - puzzles_.begin();
    std::string note = place < std::ssize(puzzles_) ? translate("Puzzle {0}", {place + 1}) : "";
    if (map.file == maze_.file) note = translate("Chosen");
    dialog.items.push_back(
        {step_button(map.title, ClassStep::toggle_map, index++), {note, view::palette::mint}, tick_box(!note.empty())});
  }
}

void TaskSetter::add_options(ui::Dialog& dialog) const {
  if (subject_ == Subject::deal) {
    constexpr Option seed{.name = {}, .label = N_("Deal number"), .help = {}, .most = classroom::seeds_with_a_code - 1};
    dialog.options = {step_choice(N_("Tiles"), {translate("The same for all"), translate("By name")},
                                  has_own_deals_ ? 1 : 0, ClassStep::set_own_deals),
                      value_choice(seed, static_cast<int>(setup_.seed), ClassStep::set_seed, 0)};
    dialog.options.front().explanation =
        translate(has_own_deals_ ? N_("Each name gets its own deal, so neighbours cannot copy.")
                                 : N_("Everyone gets the same tiles, won ones included."));
  }
  for (int index = 0; const Option* option : kind().options) {
    if (applies(*option))
      dialog.options.push_back(value_choice(*option, setup_.value_of(*option), ClassStep::set_option, index));
    ++index;
  }
}

void TaskSetter::open_dialog() {
  list_maps();
  ui::Dialog dialog{
      .heading = translate("Set a task"),
      .accent = view::palette::gold,
      .choices = {step_choice(N_("Task"), {translate("A deal"), translate("Puzzles"), translate("A maze")},
                              std::to_underlying(subject_), ClassStep::choose_subject)}};
  add_maps(dialog);
  add_options(dialog);
  if (subject_ == Subject::puzzles) {
    dialog.choices.front().explanation =
        puzzles_.empty() ? translate("Tick the puzzles, in the order for the class.") : summary();
  }
  if (!task().parts.empty()) {
    dialog.buttons = {ui::link_button(translate("Hand out"), show_class(ClassDialog::title)),
                      step_button(translate("Try it"), ClassStep::try_task)};
    if (subject_ == Subject::puzzles)
      dialog.buttons.push_back(step_button(translate("Print"), ClassStep::print_puzzles));
  }
  dialog.buttons.push_back(ui::back_button(translate("Back")));
  open_class_dialog(*services_, std::move(dialog), ClassDialog::setter);
}

}  // namespace gridcade::app
