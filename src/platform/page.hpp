// Joins the program to the browser: its events, its frames, the canvas and the speaker.
#pragma once

#include "screens/definition.hpp"

namespace gridcade::platform {

/// It returns at once; from then on, the browser calls us. The games must live for as long as the page.
void run_page(std::span<const screens::GameDefinition> games);

}  // namespace gridcade::platform
