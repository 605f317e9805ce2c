// A task as a text, which is a file or is packed into a link.
#pragma once

#include "classroom/task.hpp"

namespace gridcade::classroom {

/// Whether a decoded text is a task, of any version.
bool is_task(std::string_view text);

std::string write_task(const Task& task);
Reading<Task> read_task(std::string_view decoded_text, std::span<const GameKind* const> kinds);

}  // namespace gridcade::classroom
