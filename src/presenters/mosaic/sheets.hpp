// Puzzles on paper, with the answers on a sheet of their own.
#pragma once

#include "classroom/task.hpp"
#include "flow/outbox.hpp"

namespace gridcade::mosaic {

/// It solves them first. Parts that are no puzzles are left out.
Flow<> print_sheets(Page page, Outbox* outbox, classroom::Task task);

}  // namespace gridcade::mosaic
