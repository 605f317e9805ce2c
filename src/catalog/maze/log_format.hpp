// Key Maze's position logs, for its row of the catalog.
#pragma once

#include "catalog/log_format.hpp"

namespace gridcade::maze {

extern const LogFormat log_format;

}  // namespace gridcade::maze
