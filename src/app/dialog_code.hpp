// The way into the code that core/on_demand.hpp marks.
#pragma once

#include "app/navigator.hpp"

namespace gridcade::app {

/// Runs the action at once, or else pauses the game and runs it once the code has loaded. If that fails, it says so.
void with_dialog_code(Navigator& navigator, Services& services, Tasks::Callback action);

}  // namespace gridcade::app
