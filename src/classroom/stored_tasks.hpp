// The tasks that this browser has set or joined, and the hand-ins that it has taken.
#pragma once

#include "classroom/task.hpp"
#include "store/items.hpp"

namespace gridcade::classroom {

std::string set_task_name(Hash identity);
std::string joined_task_name(Hash identity);

store::Entry entry_of(const Task& task, std::int64_t date_ms);
/// Nothing if it is damaged, or from a newer version.
std::optional<Task> stored_task(const store::Entry& entry, std::span<const GameKind* const> kinds);

/// The latest few, the newest first.
std::vector<store::Entry> list_set_tasks(store::Transaction& transaction);

/// As they are stored, without their bodies, and in the order in which they came.
std::vector<store::Item> list_hand_ins(store::Transaction& transaction);

/// With the signs left out that some system allows in no file's name.
std::string file_named_after(std::string_view users_text, std::string_view ending);

}  // namespace gridcade::classroom
