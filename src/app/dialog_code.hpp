// The way into the code that core/on_demand.hpp marks.
#pragma once

#include "app/services.hpp"

namespace gridcade::app {

class Navigator;

/// Runs the action at once, or else once the code has loaded. If that fails, it says so.
void with_dialog_code(Services& services, Tasks::Callback action);
/// The same, and it pauses the game for the wait.
void with_dialog_code(Navigator& navigator, Services& services, Tasks::Callback action);

}  // namespace gridcade::app
