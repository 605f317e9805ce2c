#include "app/classroom/results.hpp"

#include "app/autosave.hpp"
#include "app/classroom/stored_tasks.hpp"
#include "classroom/csv.hpp"
#include "classroom/table.hpp"

namespace gridcade::app {

void Results::expect(const classroom::Task& task) {
  store_task(set_task_name(identity_of(task)), task, *services_);
  table_.expected = 0;
}

void Results::read(Tasks::Callback then) {
  read_then(*services_, [this](store::Transaction& transaction) { read_stored(transaction); }, std::move(then));
}

void Results::read_stored(store::Transaction& transaction) {
  tasks_ = list_set_tasks(transaction);
  std::vector<store::Item> all = list_items(transaction, store::ItemKind::hand_in);
  std::vector<classroom::SortKey> numbers;
  numbers.reserve(all.size());
  for (const store::Item& item : all) numbers.push_back({item.entry.number("number")});
  items_.clear();
  for (const std::size_t index : classroom::sorted_order(numbers, /*is_descending=*/false))
    items_.push_back(std::move(all[index]));
}

std::int64_t Results::last_number() const { return items_.empty() ? 0 : items_.back().entry.count("number"); }

void Results::show(ClassDialog dialog) {
  if (dialog == ClassDialog::results) read([this] { compare_and_show(); });
  if (dialog == ClassDialog::erase_results) open_class_dialog(*services_, erase_results_question(), dialog);
  if (dialog == ClassDialog::parts && reader_)
    open_class_dialog(*services_, parts_dialog(table_, opened_, reader_->games()), dialog);
}

void Results::compare_and_show() {
  // With other rows, the button that had the focus is in another place.
  if (table_.rows.size() != items_.size() && services_->dialogs.is_open(show_class(ClassDialog::results)))
    services_->dialogs.close();
  table_.rows.clear();
  for (const store::Item& item : items_) table_.rows.push_back(classroom::read_row(item.entry));
  table_.task_titles.clear();
  for (const store::Entry& task : tasks_) table_.task_titles.push_back(task.text("title"));
  classroom::compare_rows(table_.rows, table_.expected < tasks_.size()
                                           ? stored_task(tasks_[table_.expected], navigator_->kinds())
                                           : std::nullopt);
  open_table();
}

void Results::open_table() {
  ui::Dialog dialog = results_dialog(table_);
  if (std::string warning = unsaved_warning(services_->data); !warning.empty())
    dialog.lines.insert(dialog.lines.begin(), {std::move(warning), view::palette::coral});
  open_class_dialog(*services_, std::move(dialog), ClassDialog::results);
}

void Results::perform(ui::ClassAction action) {
  const auto index = static_cast<std::size_t>(action.index);
  if (action.step == ClassStep::show_row) {
    open_row(index);
  } else if (action.step == ClassStep::show_part) {
    show_game(index);
  } else if (action.step == ClassStep::erase_results) {
    erase();
  } else if (action.step == ClassStep::save_table) {
    services_->host->download("gridcade-results.csv", write_csv(table_.rows, csv_separator()));
  } else {
    table_.change(action);
    compare_and_show();
  }
}

void Results::open_row(std::size_t row) {
  if (row >= items_.size()) return;
  opened_ = row;
  read_then(*services_, [this](store::Transaction& transaction) { read_hand_in(transaction); }, [] {});
  services_->tasks.add([this] { return play_hand_in(); });
}

void Results::read_hand_in(store::Transaction& transaction) {
  reader_.emplace("", Accepted{load_item(transaction, items_[opened_].id).value_or(store::Item()).entry.body},
                  navigator_->kinds(), *solutions_);
}

std::optional<float> Results::play_hand_in() {
  if (!reader_) return std::nullopt;
  if (reader_->advance()) return 0;
  if (reader_->games().empty()) {
    const classroom::Row& row = table_.rows[opened_];
    services_->toasts.show(row.problem.empty() ? translate("That is no longer stored.") : row.problem);
  } else {
    reader_->games().size() == 1 ? show_game(0) : show(ClassDialog::parts);
  }
  return std::nullopt;
}

void Results::show_game(std::size_t part) {
  if (!reader_) return;
  const Recording& game = reader_->games()[part];
  services_->dialogs.close_all();
  const GameDefinition& definition =
      navigator_->show_replay(game, {.text = table_.name_in(opened_)}, ReplayScreen::HandedIn{}).definition();
  if (definition.review && !is_puzzle(*game.kind, game.timeline.start()) && !game.timeline.commands().empty())
    navigator_->tab().play.presenter().show(*definition.review, *navigator_, *services_);
}

void Results::erase() {
  for (const store::Item& item : items_) services_->data.erase(item.id.name());
  services_->dialogs.close();
  show(ClassDialog::results);
}

}  // namespace gridcade::app
