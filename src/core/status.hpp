// Where a game stands, in words that all games share.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "core/players.hpp"

namespace gridcade {

enum class Status : std::uint8_t { ready, playing, dying, cleared, won, lost, finished };

constexpr bool is_over(Status status) { return status >= Status::won; }

constexpr std::string_view name_of(Status status) {
  constexpr std::array<std::string_view, 7> names{"ready", "playing", "dying", "cleared", "won", "lost", "finished"};
  return names[std::to_underlying(status)];
}

/// A moment worth finding again on the timeline.
enum class Mark : std::uint8_t { none, death, prize, milestone };

/// What shared code may know of a state, and of the step that led to it.
struct Digest {
  Mark mark = Mark::none;
  /// Stepwise playback stops here.
  bool moved = false;
  /// The one number that a teacher's table shows.
  std::int64_t score = 0;
  /// Each player's, where two play.
  std::optional<Scores> scores = std::nullopt;
};

}  // namespace gridcade
