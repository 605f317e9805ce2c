// All that answers a game's events, to be seen, heard and felt. None of it changes a tick.
#pragma once

#include <algorithm>
#include <vector>

#include "view/effects.hpp"
#include "view/sound.hpp"

namespace gridcade::view {

/// How hard an event hits.
struct Impact {
  float hit_stop_seconds;
  float nudge_cells;
  int vibration_ms;
};

inline constexpr Impact light_impact{0, 0, 12};
inline constexpr Impact medium_impact{0.05F, 0.07F, 30};
inline constexpr Impact heavy_impact{0.1F, 0.14F, 60};
inline constexpr Impact fatal_impact{0.2F, 0.2F, 160};

struct Feedback {
  Effects effects;
  std::vector<Cue> cues;
  /// The game's clock is still to be held for this long, while the effects go on.
  float hit_stop_seconds = 0;
  int vibration_ms = 0;

  /// It pushes the board that way.
  void hit(Impact impact, Vec2 way = {}) {
    hit_stop_seconds = std::max(hit_stop_seconds, impact.hit_stop_seconds);
    vibration_ms = std::max(vibration_ms, impact.vibration_ms);
    if (impact.nudge_cells > 0) effects.animate(Animation::nudge, 0, way * impact.nudge_cells);
  }

  /// Takes the hit-stop out of a frame's time, and returns what is left for the game.
  double after_hit_stop(double seconds) {
    const float held = std::min(hit_stop_seconds, static_cast<float>(seconds));
    hit_stop_seconds -= held;
    return seconds - held;
  }
};

}  // namespace gridcade::view
