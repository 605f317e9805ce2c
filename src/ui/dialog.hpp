// A card over the dimmed board, while the game stands still.
#pragma once

#include <string>
#include <vector>

#include "ui/action.hpp"
#include "ui/widgets.hpp"

namespace gridcade::ui {

struct DialogButton {
  const char* text;
  Action action;
};

/// Its parts come in this order, and any may be empty.
struct Dialog {
  /// In capitals.
  const char* heading = "";
  Colour accent = palette::cyan;
  /// A number to show large.
  std::string figure = {};
  std::vector<std::string> paragraphs = {};
  std::vector<KeyHint> keys = {};
  /// The first is the one that Enter presses.
  std::vector<DialogButton> buttons = {};
};

/// It is centred on `focus` as far as the screen allows. `shown` runs from 0 to 1 as it fades in.
Action draw_dialog(Painter& painter, Vec2 screen, Rect focus, const Dialog& dialog, float shown);

}  // namespace gridcade::ui
