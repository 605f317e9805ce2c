// What a button or a key asks of the program, as opposed to a command within a game.
#pragma once

#include <cstdint>

namespace gridcade::ui {

enum class Action : std::uint8_t { none, toggle_pause, restart, toggle_mute, show_help, close_dialog };

}  // namespace gridcade::ui
