// Joins the program to the browser: its events, its frames, the canvas and the speaker.
#pragma once

#include "app/app.hpp"

namespace gridcade::platform {

/// It returns at once; from then on, the browser calls us. The games must live for as long as the page.
void run_page(std::span<const screens::GameDefinition> games, app::CodingMaker make_coding);

// For events that the program has had from elsewhere.
void request_frame();
void wake_page();

}  // namespace gridcade::platform
