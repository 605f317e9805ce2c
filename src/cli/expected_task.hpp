// The argument of `verify --for`.
#pragma once

#include "classroom/task.hpp"

namespace gridcade::cli {

/// From a task's link, code or file. An address with a seed, a replay or a map stands for the task of playing that.
Reading<classroom::Task> read_expected_task(const std::string& argument);

}  // namespace gridcade::cli
