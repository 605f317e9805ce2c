// How the editor paints and checks a Key Maze map.
#pragma once

#include "editor/kit.hpp"

namespace gridcade::maze {

const editor::Kit& kit();

}  // namespace gridcade::maze
