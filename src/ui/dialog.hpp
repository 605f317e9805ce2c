// A card over the dimmed board, while the game stands still.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/message.hpp"
#include "ui/action.hpp"
#include "ui/scores.hpp"
#include "ui/widgets.hpp"
#include "view/thumbnail.hpp"

namespace gridcade::ui {

struct DialogButton {
  const char* text;
  Action action;
};

/// A row of names of which one is chosen. A click gives the action, with the name's index as its `choice`.
struct Choice {
  const char* label;
  std::vector<std::string> names;
  int chosen;
  Action action;
};

/// One of a grid of things to pick from; without pictures, of a list.
struct Tile {
  const view::Thumbnail* picture;
  std::string title;
  std::string note;
  Colour note_colour;
  Action action;
};

/// Its parts come in this order, and any may be empty.
struct Dialog {
  /// At the origin, with a radius of 1.
  std::optional<view::Sprite> portrait = std::nullopt;
  /// In capitals.
  std::string heading;
  Colour accent = palette::cyan;
  std::vector<Stat> facts = {};
  std::vector<std::string> paragraphs = {};
  std::vector<Diagnostic> diagnostics = {};
  std::vector<KeyHint> keys = {};
  std::vector<Note> lines = {};
  std::vector<Choice> choices = {};
  std::vector<Tile> tiles = {};
  /// The tile that has the focus at first. With no tiles, the first button has it.
  int cursor = 0;
  std::vector<DialogButton> buttons = {};
};

/// What drawing a dialog found out.
struct DialogOutcome {
  Action action;
  Rect card;
  int tiles_in_a_row = 1;
  bool can_scroll = false;
};

/// How a dialog stands, from one frame to the next.
struct DialogView {
  /// From 0 to 1, as it fades in.
  float shown = 0;
  /// The part that Enter presses.
  int focus = 0;
  /// In pixels, and the part that this was last brought to.
  float scroll = 0;
  std::optional<int> scrolled_to = std::nullopt;
};

/// It is centred on the board as far as the screen allows.
DialogOutcome draw_dialog(Painter& painter, Vec2 screen, Rect board, const Dialog& dialog, DialogView& view);

}  // namespace gridcade::ui
