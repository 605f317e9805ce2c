// How the editor paints and checks a PacMan board.
#pragma once

#include "editor/editor_rules.hpp"

namespace gridcade::arcade {

const editor::MapEditorRules& editor_rules();

}  // namespace gridcade::arcade
