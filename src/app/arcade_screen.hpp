// PacMan in the page.
#pragma once

#include <memory>

#include "app/screen.hpp"

namespace gridcade::app {

std::unique_ptr<Screen> make_arcade_screen();

}  // namespace gridcade::app
