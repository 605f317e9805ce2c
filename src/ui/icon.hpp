// The pictures that a button of the HUD can have.
#pragma once

#include <cstdint>

namespace gridcade::ui {

enum class Icon : std::uint8_t {
  pause,
  play,
  maps,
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
  mirror,
  pencil,
  calendar,
  wait,
};

}  // namespace gridcade::ui
