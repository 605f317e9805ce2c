#include "lesson/stored_tasks.hpp"

#include "classroom/table.hpp"
#include "classroom/task_file.hpp"

namespace gridcade::lesson {

std::string set_task_name(Hash identity) { return "set-task/" + to_text(identity); }
std::string joined_task_name(Hash identity) { return "task/" + to_text(identity); }

void store_task(std::string name, const classroom::Task& task, Page page) {
  store::Entry entry;
  entry.set("title", title_of(task)).set("time", page.date_ms()).body = write_task(task);
  page.data().save({std::move(name), std::move(entry)});
}

std::optional<classroom::Task> stored_task(const store::Entry& entry, std::span<const GameKind* const> kinds) {
  Reading<classroom::Task> task = classroom::read_task(entry.body, kinds);
  return task ? std::optional(std::move(task->value)) : std::nullopt;
}

std::vector<store::Entry> list_set_tasks(store::Transaction& transaction) {
  constexpr std::size_t most = 6;
  const std::vector<store::Named> all = transaction.list("set-task/");
  std::vector<classroom::SortKey> times;
  times.reserve(all.size());
  for (const store::Named& task : all) times.push_back({task.entry.number("time")});
  std::vector<store::Entry> latest;
  for (const std::size_t index : classroom::sorted_order(times, /*is_descending=*/true) | std::views::take(most))
    latest.push_back(all[index].entry);
  return latest;
}

std::string file_named_after(std::string_view users_text, std::string_view ending) {
  std::string name = "gridcade-";
  for (const char letter : users_text) name += std::string_view("/\\:*?\"<>|").contains(letter) ? '_' : letter;
  return name.append(ending);
}

}  // namespace gridcade::lesson
