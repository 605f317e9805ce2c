// The dialogs that are made from the table of bindings.
#pragma once

#include "app/navigator.hpp"

namespace gridcade::app {

ui::Dialog help_dialog(Navigator& navigator, const input::Bindings& bindings, input::Device device);
/// For choosing keys. `set` says whose: the game's, a replay's, a dialog's or the editor's.
ui::Dialog controls_dialog(Navigator& navigator, const input::Bindings& bindings, int set);

}  // namespace gridcade::app
