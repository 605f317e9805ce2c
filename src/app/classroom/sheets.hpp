// Puzzles on paper, with the answers on a sheet of their own.
#pragma once

#include "app/services.hpp"
#include "classroom/task.hpp"

namespace gridcade::app {

/// It solves them first. Parts that are no puzzles are left out.
void print_sheets(const classroom::Task& task, Services& services);

}  // namespace gridcade::app
