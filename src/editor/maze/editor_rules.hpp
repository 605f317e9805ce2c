// How the editor paints and checks a Key Maze map.
#pragma once

#include "editor/editor_rules.hpp"

namespace gridcade::maze {

const editor::MapEditorRules& editor_rules();

}  // namespace gridcade::maze
