#include "classroom/stored_tasks.hpp"

#include "classroom/table.hpp"
#include "classroom/task_file.hpp"
#include "core/sorting.hpp"

namespace gridcade::classroom {

std::string set_task_name(Hash identity) { return "set-task/" + to_text(identity); }
std::string joined_task_name(Hash identity) { return "task/" + to_text(identity); }

store::Entry entry_of(const Task& task, std::int64_t date_ms) {
  store::Entry entry;
  entry.set("title", title_of(task)).set("time", date_ms).body = write_task(task);
  return entry;
}

std::optional<Task> stored_task(const store::Entry& entry, std::span<const GameKind* const> kinds) {
  Reading<Task> task = read_task(entry.body, kinds);
  return task ? std::optional(std::move(task->value)) : std::nullopt;
}

std::vector<store::Entry> list_set_tasks(store::Transaction& transaction) {
  constexpr std::size_t most = 6;
  const std::vector<store::Named> all = transaction.list("set-task/");
  std::vector<SortKey> times;
  times.reserve(all.size());
  for (const store::Named& task : all) times.push_back({task.entry.number("time")});
  std::vector<store::Entry> latest;
  for (const std::size_t index : sorted_order(times, /*is_descending=*/true) | std::views::take(most))
    latest.push_back(all[index].entry);
  return latest;
}

std::vector<store::Item> list_hand_ins(store::Transaction& transaction) {
  std::vector<store::Item> all = list_items(transaction, store::ItemKind::hand_in);
  sort_by(all, [](const store::Item& item) { return item.entry.count("number"); });
  return all;
}

std::string file_named_after(std::string_view users_text, std::string_view ending) {
  std::string name = "gridcade-";
  for (const char letter : users_text) name += std::string_view("/\\:*?\"<>|").contains(letter) ? '_' : letter;
  return name.append(ending);
}

}  // namespace gridcade::classroom
