#include "lesson/results.hpp"

#include "classroom/csv.hpp"
#include "classroom/stored_tasks.hpp"
#include "screens/loading.hpp"

namespace gridcade::lesson {

void Results::expect(const classroom::Task& task) {
  page_.data().save({classroom::set_task_name(identity_of(task)), entry_of(task, page_.date_ms())});
  table_.expected = 0;
}

Flow<Then> Results::show() {
  dialog_ = {};
  return run_menu(page_, [this] { return make_menu(); }, &dialog_);
}

Flow<Menu> Results::make_menu() {
  const auto stored = co_await page_.read([](store::Transaction& transaction) {
    return std::pair(classroom::list_hand_ins(transaction), classroom::list_set_tasks(transaction));
  });
  const auto& [hand_ins, tasks] = stored;
  table_.rows.clear();
  for (const store::Item& item : hand_ins) table_.rows.push_back(classroom::read_row(item.entry));
  table_.task_titles.clear();
  for (const store::Entry& task : tasks) table_.task_titles.push_back(task.text("title"));
  classroom::compare_rows(table_.rows, table_.expected < tasks.size()
                                           ? classroom::stored_task(tasks[table_.expected], navigator_->kinds())
                                           : std::nullopt);

  Menu menu = results_dialog(table_, [&](std::size_t row) -> Action {
    return [this, row, id = stored.first[row].id] { return open_row(row, id); };
  });
  if (std::string warning = unsaved_warning(page_.data()); !warning.empty())
    menu.dialog.lines.insert(menu.dialog.lines.begin(), {std::move(warning), view::palette::coral});
  menu.add_close_button(translate("Close"));
  menu.add_button(translate("Add files"), Action([this] { inbox_->choose_file(); }).staying());
  if (hand_ins.empty()) co_return menu;
  const Action save = [this] { outbox_->download("gridcade-results.csv", write_csv(table_.rows, csv_separator())); };
  menu.add_button(translate("Save as CSV"), save.staying());
  menu.add_button(translate("Erase"), [this, all = hand_ins] { return erase(all); });
  co_return menu;
}

Flow<Then> Results::open_row(std::size_t row, store::ItemId hand_in) {
  const std::optional<store::Item> item =
      co_await page_.read([hand_in](store::Transaction& transaction) { return load_item(transaction, hand_in); });
  classroom::HandInReader reader("", Accepted{item ? item->entry.body : ""}, navigator_->kinds(), solutions_);
  while (reader.advance()) co_await page_.yield(0);
  const std::vector<Recording>& games = reader.games();
  if (games.empty()) {
    const std::string& problem = table_.rows[row].problem;
    page_.tell(problem.empty() ? translate("That is no longer stored.") : problem);
    co_return Then::stay;
  }

  std::optional<std::size_t> part = 0;
  if (games.size() > 1) part = co_await page_.ask(parts_dialog(table_, row, games));
  if (!part) co_return Then::stay;
  screens::GameTab& tab = navigator_->tab_of(*games[*part].kind);
  tab.show_replay(games[*part], {.text = table_.name_in(row)}, screens::ReplayScreen::HandedIn{});
  tab.flows().present_hand_in();
  co_return Then::close;
}

Flow<Then> Results::erase(std::vector<store::Item> hand_ins) {
  const ui::Dialog question{
      .heading = translate("Erase the results?"),
      .accent = view::palette::coral,
      .paragraphs = {translate("The table and the pupils' games in it will be gone from this browser for good.")},
      .buttons = {{translate("Keep them")}}};
  if (co_await page_.confirm(question, translate("Erase"))) {
    for (const store::Item& item : hand_ins) page_.data().erase(item.id.name());
  }
  co_return Then::stay;
}

}  // namespace gridcade::lesson
