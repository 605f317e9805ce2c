// Describes the page as plain data, for the canvas and the speaker.
#pragma once

#include "app/navigator.hpp"
#include "app/preferences.hpp"

namespace gridcade::app {

/// The keymap must outlive it.
ui::Hud hud_of(Navigator& navigator, const Preferences& preferences, const input::Keymap& keymap);

/// Lays the frame out for its HUD, and draws the board and the tray's pictures. The view glides for `seconds`.
void draw_screen(Screen& screen, float seconds, ui::Frame& frame);

/// Its cues are those since the last call.
void take_sound(Navigator& navigator, const Preferences& preferences, ui::Sound& sound);

}  // namespace gridcade::app
