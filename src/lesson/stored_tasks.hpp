// The tasks that this browser has set, and those that it has joined.
#pragma once

#include "classroom/task.hpp"
#include "flow/page.hpp"

namespace gridcade::lesson {

std::string set_task_name(Hash identity);
std::string joined_task_name(Hash identity);

void store_task(std::string name, const classroom::Task& task, Page page);
/// Nothing if it is damaged, or from a newer version.
std::optional<classroom::Task> stored_task(const store::Entry& entry, std::span<const GameKind* const> kinds);

/// The latest few, the newest first.
std::vector<store::Entry> list_set_tasks(store::Transaction& transaction);

/// With the signs left out that some system allows in no file's name.
std::string file_named_after(std::string_view users_text, std::string_view ending);

}  // namespace gridcade::lesson
