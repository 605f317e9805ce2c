#include "lesson/task_setter.hpp"

#include "classroom/task_code.hpp"
#include "core/sorting.hpp"
#include "lesson/invitation.hpp"
#include "lesson/names.hpp"

namespace gridcade::lesson {
namespace {

using Form = screens::TaskSubject::Form;

}  // namespace

view::Picture tick_box(bool is_ticked) {
  return view::picture_of(is_ticked ? view::Emblem{{"M4 4h16v16H4zM8 12l3 4 5-8"}, view::palette::mint}
                                    : view::Emblem{{"M4 4h16v16H4z"}, view::palette::quiet});
}

TaskSetter::TaskSetter(Page page, const screens::Navigator& navigator, Outbox& outbox, Pupil& pupil, Results& results,
                       Coding& coding)
    : page_(page), navigator_(&navigator), outbox_(&outbox), pupil_(&pupil), results_(&results), coding_(&coding) {}

Flow<Then> TaskSetter::show() {
  if (subjects_.empty()) {
    for (const auto& tab : navigator_->tabs()) {
      for (const screens::TaskSubject& offer : tab->definition().task_subjects) {
        subjects_.push_back({&tab->definition(), &offer});
        subjects_.back().setup = with_page_defaults(tab->kind(), {});
        if (offer.form == Form::map) subjects_.back().chosen = {play::built_in_map_file(tab->kind(), 0)};
      }
    }
    sort_by(subjects_, [](const Subject& each) { return each.offer->form; });
    draw_seed();
  }
  return run_menu(page_, [this] { return make_menu(); });
}

void TaskSetter::draw_seed() { seed_ = Seed{page_.environment().random_bits() % classroom::seeds_with_a_code}; }

classroom::Task TaskSetter::task() const {
  classroom::Task task{.kind = subject().game->kind, .has_own_deals = has_own_deals_ && is_dealt(), .title = summary()};
  Setup setup = subject().setup;
  if (!is(Form::puzzles)) setup.seed = seed_;
  if (is_dealt()) task.parts = {setup};
  for (const Map& map : subject().chosen) task.parts.emplace_back(setup).files = {map.file};
  return task;
}

std::string TaskSetter::summary() const {
  if (is(Form::map)) return subject().chosen.front().title;
  if (is(Form::topic)) return subject().game->kind->title_of_setup(subject().setup);
  return is(Form::deal) ? translate("Deal {0}", {std::to_underlying(seed_)})
                        : translate_plural("{0} puzzle", "{0} puzzles", subject().chosen.size());
}

Then TaskSetter::toggle(const Map& map) {
  std::vector<Map>& chosen = subjects_[subject_].chosen;
  if (is(Form::map)) {
    chosen = {map};
  } else if (const auto place = std::ranges::find(chosen, map.file, &Map::file); place != chosen.end()) {
    chosen.erase(place);
  } else if (std::ssize(chosen) < most_parts) {
    chosen.push_back(map);
  } else {
    page_.tell(translate("A task has at most {0} puzzles.", {most_parts}));
  }
  return Then::stay;
}

void TaskSetter::add_maps(std::vector<Map> own, Menu& menu) {
  Subject& shown = subjects_[subject_];
  const std::vector<screens::TaskSubject::Chapter> chapters = shown.offer->chapters();
  const bool is_own_chapter = shown.chapter == chapters.size();
  if (chapters.size() > 1) {
    std::vector<std::string> names = numbers_up_to(chapters.size());
    names.push_back(translate("Yours"));
    add_choice(menu, translate("Chapter"), shown.chapter, names).explanation =
        translate(is_own_chapter ? N_("Puzzles that you make or open are listed here.") : chapters[shown.chapter].idea);
  }

  std::vector<Map> listed;
  for (const std::size_t map : is_own_chapter ? std::vector<std::size_t>() : chapters[shown.chapter].maps)
    listed.push_back(play::built_in_map_file(*shown.game->kind, map));
  if (is_own_chapter || chapters.size() == 1) std::ranges::move(own, std::back_inserter(listed));
  for (const Map& map : listed) {
    const auto place = std::ranges::find(shown.chosen, map.file, &Map::file) - shown.chosen.begin();
    const bool is_chosen = place < std::ssize(shown.chosen);
    const std::string note = is(Form::map) ? translate("Chosen") : translate("Puzzle {0}", {place + 1});
    menu.add_item(
        map.title, [this, map] { return toggle(map); }, {is_chosen ? note : "", view::palette::mint},
        tick_box(is_chosen));
  }
}

void TaskSetter::add_options(Menu& menu) {
  std::vector<ui::Choice>& rows = menu.dialog.options;
  Setup& setup = subjects_[subject_].setup;
  if (is_dealt()) {
    rows.push_back(menu.choice(translate("Tiles"), {translate("The same for all"), translate("By name")},
                               has_own_deals_ ? 1 : 0,
                               [this](int index) { return setting_of(has_own_deals_, index != 0); }));
    rows.back().explanation = has_own_deals_ ? translate("Each name gets its own deal, so neighbours cannot copy.")
                                             : translate("Everyone gets the same tiles, won ones included.");
    rows.push_back(menu.stepper(translate("Deal number"), static_cast<int>(seed_), 0, classroom::seeds_with_a_code - 1,
                                [this](int seed) { return setting_of(seed_, static_cast<Seed>(seed)); }));
  }
  for (const Option* option : subject().game->kind->options) {
    if (!subject().offer->has_option(*option)) continue;
    rows.push_back(menu.choice_of(*option, setup.value_of(*option), [&setup, option](int value) {
      return Action([&setup, option, value] { setup.choose(*option, value); }).staying();
    }));
  }
}

void TaskSetter::add_classes(std::span<const classroom::SchoolClass> classes, Menu& menu) {
  if (!class_id_ && !classes.empty()) class_id_ = classes.front().id;
  if (class_id_ && !class_id_->empty() && !std::ranges::contains(classes, *class_id_, &classroom::SchoolClass::id))
    class_id_ = "";
  ui::Choice& row = menu.dialog.choices.emplace_back(translate("For the class"), std::vector<ui::Button>());
  const auto add = [&](const std::string& name, const std::string& id) {
    if (id == class_id_.value_or("")) row.chosen = static_cast<int>(row.options.size());
    row.options.push_back(menu.button(name, setting_of(class_id_, std::optional(id))));
  };
  for (const classroom::SchoolClass& each : classes) add(each.name, each.id);
  add(translate("No class"), "");
  row.options.push_back(menu.button(translate("New class"), [this] { return add_class(); }));
}

Flow<Then> TaskSetter::add_class() {
  if (std::string id = co_await make_class(page_); !id.empty()) class_id_ = std::move(id);
  co_return Then::stay;
}

Flow<Menu> TaskSetter::make_menu() {
  Menu menu{{.heading = translate("Set a task"), .accent = view::palette::gold}};
  add_classes(co_await page_.read(classroom::read_classes), menu);
  ui::Choice& row = add_choice(menu, translate("Task"), subject_, subjects_,
                               [](const Subject& each) { return translate(each.offer->title); });
  row.options.push_back(
      menu.button(translate("Python exercises"), [this] { coding_->set_exercises(class_id_.value_or("")); }));
  if (is(Form::puzzles))
    row.explanation = subject().chosen.empty() ? translate("Tick the puzzles, in the order for the class.") : summary();
  const auto read_own_maps = [this](store::Transaction& transaction) {
    return play::own_map_files(transaction, *subject().game->kind, /*are_puzzles=*/is(Form::puzzles));
  };
  if (subject().offer->add_rows != nullptr) subject().offer->add_rows(menu, subjects_[subject_].setup);
  if (!is_dealt()) add_maps(co_await page_.read(read_own_maps), menu);
  if (shows_more_) add_options(menu);

  if (const classroom::Task set = task(); !set.parts.empty()) {
    menu.add_button(translate("Hand out"), [this] { return hand_out(); });
    menu.add_button(translate("Try it"), [this, set] { return pupil_->join_as(set, translate("Teacher")); });
    if (const auto print = printing_of(page_, *outbox_, *subject().game, set))
      menu.add_button(translate("Print"), *print);
  }
  menu.add_button(translate(shows_more_ ? N_("Less") : N_("More")), setting_of(shows_more_, !shows_more_));
  menu.add_close_button(translate("Back"));
  co_return menu;
}

Flow<Then> TaskSetter::hand_out() {
  const Then then = co_await results_->hand_out(task(), class_id_.value_or(""),
                                                translate("The class sees the title, and so do you in the results."));
  // The next task gets another deal.
  if (then == Then::close) draw_seed();
  co_return then;
}

}  // namespace gridcade::lesson
