// The controls under a game that is being watched: a scrubber with its marks, and the transport.
#pragma once

#include <optional>

#include "timeline/timeline.hpp"
#include "ui/action.hpp"
#include "ui/painter.hpp"

namespace gridcade::ui {

struct ReplayBar {
  Tick tick = 0;
  Tick length = 0;
  std::optional<Toward> motion;
  float speed = 1;
  /// Its ticks are moves or lines, and are counted rather than timed.
  bool is_counted = false;
  /// A position log, which cannot be taken over or raced.
  bool is_position_log = false;
  /// For its marks.
  const Timeline* timeline = nullptr;

  bool operator==(const ReplayBar&) const = default;
};

Action draw_replay_bar(Painter& painter, Rect room, const ReplayBar& bar);

}  // namespace gridcade::ui
