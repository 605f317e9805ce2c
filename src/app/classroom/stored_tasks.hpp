// The tasks that this browser has set, and those that it has joined.
#pragma once

#include "app/services.hpp"
#include "classroom/task.hpp"

namespace gridcade::app {

std::string set_task_name(Hash identity);
std::string joined_task_name(Hash identity);

void store_task(std::string name, const classroom::Task& task, Services& services);
/// Nothing if it is damaged, or from a newer version.
std::optional<classroom::Task> stored_task(const store::Entry& entry, std::span<const GameKind* const> kinds);

/// The latest few, the newest first.
std::vector<store::Entry> list_set_tasks(store::Transaction& transaction);

}  // namespace gridcade::app
