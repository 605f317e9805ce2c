// The class's table as a file, the same from the page and from the tool. docs/classroom.md explains its columns.
#pragma once

#include "classroom/row.hpp"

namespace gridcade::classroom {

std::string write_csv(std::span<const Row> rows, char separator);

}  // namespace gridcade::classroom
