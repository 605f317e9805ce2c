#include "lesson/results.hpp"

#include "classroom/stored_tasks.hpp"
#include "lesson/fact_grid.hpp"
#include "lesson/names.hpp"
#include "replay/names.hpp"

namespace gridcade::lesson {

Flow<Then> Results::show_view(Maker make, DialogState* dialog) {
  if (dialog != nullptr) *dialog = {};
  return run_menu(page_, [this, make] { return (this->*make)(); }, dialog);
}

Flow<Then> Results::show() { return show_view(&Results::make_home, &home_dialog_); }

Flow<> Results::read() {
  book_ = co_await intake_.read_gradebook();
  if (const classroom::Handout* const chosen = book_.handout_with(handout_id_)) class_id_ = chosen->class_id;
  class_ = results_of(book_, class_id_, [this](const std::string& one, const std::string& other) {
    return locale_->sorts_before(one, other);
  });
}

Flow<Menu> Results::make_home() {
  handout_id_.clear();
  class_id_.clear();
  book_ = co_await intake_.read_gradebook();
  Menu menu{{.heading = translate("Results"), .buttons = {{translate("Close")}}}};
  if (book_.handouts.empty()) {
    menu.dialog.paragraphs = {translate(
        "Each task that you hand out gets a table here. Scan the pupils' codes, or bring their files or links.")};
  }
  constexpr std::size_t newest = 4;
  for (const classroom::Handout& each : book_.handouts | std::views::take(newest)) {
    ui::Item& item =
        menu.add_item(title_of(each), [this, &each] { return show_handout(each.id); },
                      {format("{} · {}", {book_.class_with(each.class_id).name, day_of(each)}), view::palette::quiet});
    if (menu.dialog.items.size() == 1) item.section = {translate("The latest tasks"), ""};
  }

  const std::size_t first_class = menu.dialog.items.size();
  const auto add_class = [&](const std::string& id) {
    const auto tasks = std::ranges::count(book_.handouts, id, &classroom::Handout::class_id);
    if (id.empty() && tasks == 0) return;
    menu.add_item(book_.class_with(id).name, [this, id] { return show_class(id); },
                  {translate_plural("{0} task", "{0} tasks", tasks), view::palette::quiet});
  };
  for (const classroom::SchoolClass& each : book_.classes) add_class(each.id);
  add_class("");
  menu.add_item(translate("New class"), Action([this] { return without_result(make_class(page_)); }).staying(), {});
  menu.dialog.items[first_class].section = {translate("Classes"), translate("The whole term of each")};
  add_collecting(menu);
  menu.dialog.class_parts = std::make_shared<ui::ClassParts>(
      ui::ClassParts{.paste_box = translate("Paste links here, or drop files anywhere")});
  co_return menu;
}

void Results::add_collecting(Menu& menu) {
  menu.add_button(translate("Scan"), [this] { return scan(); });
  menu.add_button(translate("Add files"), Action([this] { inbox_->choose_file(); }).staying());
  if (std::string warning = unsaved_warning(page_.data()); !warning.empty())
    menu.dialog.lines.push_back({std::move(warning), view::palette::coral});
}

void Results::add_hiding(Menu& menu) {
  menu.add_button(translate(book_.hides_names ? N_("Show names") : N_("Hide names")), [this] {
    page_.data().save(classroom::hiding_of_names(!book_.hides_names, page_.date_ms()));
    return Then::stay;
  });
}

void Results::add_table(Menu& menu, ui::ClassParts parts, std::span<const classroom::Row* const> rows,
                        std::string csv) {
  menu.dialog.class_parts = std::make_shared<ui::ClassParts>(std::move(parts));
  const std::vector<classroom::Difficulty<Fact>> hardest = hardest_facts(rows);
  menu.dialog.figures = fact_grids(hardest);
  if (!hardest.empty() && hardest.front().wrong > 0) {
    const classroom::Row& topic =
        **std::ranges::find_if(rows, [](const classroom::Row* row) { return !row->facts.empty(); });
    const screens::GameTab* const tab = navigator_->find_tab(topic.game);
    if (tab != nullptr && tab->kind().marking.practice_of != nullptr) {
      menu.add_button(translate("Practise the mistakes"),
                      [this, kind = &tab->kind(), facts = facts_to_practise(hardest)] {
                        std::string list;
                        for (const Fact& fact : facts) add_to_list(list, unbroken(shown_fact(fact)));
                        return hand_out({.kind = kind, .parts = {kind->marking.practice_of(facts)}}, class_id_,
                                        translate("It asks only these: {0}.", {list}));
                      });
    }
  }

  menu.add_button(translate("Save as CSV"), [this, name = menu.dialog.heading, text = std::move(csv)] {
    outbox_->download(file_named_after(name, ".csv"), text);
    return Then::stay;
  });
  menu.add_button(translate("Print"), Action([this] { outbox_->print("[]"); }).staying());
}

Flow<Then> Results::show_class(std::string id) {
  class_id_ = std::move(id);
  term_order_ = {};
  return show_view(&Results::make_term, &term_dialog_);
}

Flow<Menu> Results::make_term() {
  handout_id_.clear();
  co_await read();
  Menu menu{{.heading = class_.school_class.name, .buttons = {{translate("Back")}}}};
  menu.dialog.paragraphs = {translate(class_.handouts.empty()
                                          ? N_("No task has been handed out to this class yet.")
                                          : N_("A task's title opens its table, and a name opens that pupil's term."))};
  const Sheet sheet = term_sheet(class_);
  const auto open_pupil = [this](std::size_t row) -> Action {
    return [this, row] {
      pupil_ = class_.pupils[row];
      return show_view(&Results::make_pupil);
    };
  };
  ui::Table table = table_of(sheet, term_order_, open_pupil, menu);
  for (std::size_t column = table.headers.size() - class_.handouts.size();
       const classroom::HandoutResults& each : class_.handouts) {
    ui::Button& header = table.headers[column++];
    header = menu.button(header.text, [this, &each] { return show_handout(each.handout.id); });
  }
  if (!class_.school_class.id.empty() && !book_.hides_names) {
    menu.add_button(translate("List of pupils"),
                    Action([this] { return edit_pupils(page_, class_.school_class); }).staying());
  }
  add_table(menu, {.table = std::move(table)}, class_.counted_rows(), sheet.to_csv(separator()));
  add_hiding(menu);
  menu.add_button(translate("Erase"), [this] { return erase(class_.handouts, class_.school_class.id); });
  co_return menu;
}

Flow<Menu> Results::make_pupil() {
  co_await read();
  Menu menu{{.heading = pupil_, .buttons = {{translate("Back")}}}};
  const Sheet sheet = pupil_sheet(class_, pupil_);
  const auto open_hand_ins = [this](std::size_t row) -> Action {
    return [this, row] {
      handout_id_ = class_.handouts[row].handout.id;
      return show_view(&Results::make_hand_ins);
    };
  };
  add_table(menu, {.table = table_of(sheet, pupil_order_, open_hand_ins, menu)}, class_.counted_rows(nullptr, &pupil_),
            sheet.to_csv(separator()));
  co_return menu;
}

Flow<Then> Results::erase(std::span<const classroom::HandoutResults> handouts, std::string class_id) {
  std::vector<std::string> names;
  for (const classroom::HandoutResults& each : handouts) {
    for (const classroom::Row& row : each.rows) names.push_back(store::ItemId{store::ItemKind::hand_in, row.id}.name());
    names.push_back(each.handout.id);
  }
  if (!class_id.empty()) names.push_back(class_id);
  const bool is_class = !class_id.empty() || handouts.size() != 1;
  const ui::Dialog question{
      .heading = translate("Erase {0}?", {is_class ? class_.school_class.name : title_of(handouts.front().handout)}),
      .accent = view::palette::coral,
      .paragraphs = {translate(
          is_class ? N_("This removes the pupils' names and all their work from this browser, for good.")
                   : N_("This removes the task and the pupils' work on it from this browser, for good."))},
      .buttons = {{translate("Keep it")}}};
  if (!co_await page_.confirm(question, translate("Erase"))) co_return Then::stay;
  for (const std::string& name : names) page_.data().erase(name);
  page_.start(without_result(show()));
  co_return Then::close;
}

}  // namespace gridcade::lesson
