// The tasks that this browser has joined.
#pragma once

#include "classroom/task.hpp"
#include "store/items.hpp"

namespace gridcade::classroom {

std::string joined_task_name(Hash identity);

store::Entry entry_of(const Task& task, std::int64_t date_ms);
/// Nothing if it is damaged, or from a newer version.
std::optional<Task> stored_task(const store::Entry& entry, std::span<const GameKind* const> kinds);

std::vector<store::Named> list_newest_first(store::Transaction& transaction, const std::string& prefix);
/// The newest first.
std::vector<store::Named> list_joined_tasks(store::Transaction& transaction);

}  // namespace gridcade::classroom
