// The pictures that a button of the HUD can have.
#pragma once

#include <cstdint>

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

}  // namespace gridcade::ui
