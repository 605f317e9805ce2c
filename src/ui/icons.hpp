// The interface's icons, drawn as strokes so that they are sharp at any size.
#pragma once

#include <cstdint>

#include "ui/painter.hpp"

namespace gridcade::ui {

enum class Icon : std::uint8_t {
  pause,
  play,
  restart,
  sound,
  muted,
  help,
  maps,
  open,
  replay,
  trophy,
  first,
  previous_mark,
  previous,
  reverse,
  next,
  next_mark,
  last,
  less,
  more,
  menu,
  undo,
  redo,
  hint,
  list,
  book,
  mirror,
  pencil,
  calendar,
  sliders,
  target,
  turn,
};

void draw_icon(Painter& painter, Icon icon, Vec2 centre, Colour colour);

}  // namespace gridcade::ui
