// How the editor paints and checks a PacMan board.
#pragma once

#include "editor/kit.hpp"

namespace gridcade::arcade {

const editor::Kit& kit();

}  // namespace gridcade::arcade
