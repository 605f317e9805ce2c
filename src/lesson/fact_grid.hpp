// Facts as grids, such as the multiplication table, coloured by how often each was right.
#pragma once

#include "classroom/table.hpp"
#include "ui/dialog.hpp"

namespace gridcade::lesson {

view::Colour colour_of_share(std::int64_t percent);

/// One for each operator that was asked. Its caption names the hardest facts.
std::vector<ui::Figure> fact_grids(std::span<const classroom::Difficulty<Fact>> hardest_first);

}  // namespace gridcade::lesson
