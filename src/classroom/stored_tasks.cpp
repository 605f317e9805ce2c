#include "classroom/stored_tasks.hpp"

#include "classroom/task_file.hpp"
#include "core/sorting.hpp"

namespace gridcade::classroom {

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

std::vector<store::Named> list_newest_first(store::Transaction& transaction, const std::string& prefix) {
  std::vector<store::Named> all = transaction.list(prefix);
  sort_by(all, [](const store::Named& each) { return -each.entry.number("time").value_or(0); });
  return all;
}

std::vector<store::Named> list_joined_tasks(store::Transaction& transaction) {
  return list_newest_first(transaction, "task/");
}

}  // namespace gridcade::classroom
