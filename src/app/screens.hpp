// Each game's screen.
#pragma once

#include <memory>

#include "app/screen.hpp"

namespace gridcade::app {

std::unique_ptr<Screen> make_arcade_screen();
std::unique_ptr<Screen> make_maze_screen();

}  // namespace gridcade::app
