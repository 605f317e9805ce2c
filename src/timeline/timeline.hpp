// A played game: its start, and the commands that led from there to now.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include "core/any_state.hpp"

namespace gridcade {

/// The only way in which any game moves on, so whatever was played has been recorded.
class Timeline {
 public:
  explicit Timeline(AnyState start) : start_(start), now_(std::move(start)) {}

  /// Records the commands and plays one tick with them. After the last state it does nothing.
  void play(Commands commands);

  [[nodiscard]] const AnyState& start() const { return start_; }
  [[nodiscard]] const AnyState& now() const { return now_; }
  [[nodiscard]] std::span<const TimedCommand> commands() const { return commands_; }

 private:
  AnyState start_;
  AnyState now_;
  std::vector<TimedCommand> commands_;
};

}  // namespace gridcade
