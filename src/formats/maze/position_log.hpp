// The position log of the ija-g maze game: a map, `~GAME~`, and a line of places for each move.
#pragma once

#include <string>
#include <string_view>

#include "formats/findings.hpp"
#include "games/maze/position_log.hpp"

namespace gridcade {

/// It reads a line at a time, so that the page can show progress. The text must outlive it.
class PositionLogReader {
 public:
  explicit PositionLogReader(std::string_view text);

  /// Returns whether there is more to read.
  bool read_line();
  /// From 0 to 1.
  [[nodiscard]] float progress() const;
  /// The state is the log's first line, and carries the rest. It can be called once.
  Reading<maze::State> finish();

 private:
  std::string_view text_;
  LineReader reader_;
  Line last_line_;
  Findings findings_;
  maze::Map map_;
  maze::PositionLog log_;
  Tick tick_ = 0;
};

/// The log's opening for tick 0, a line for a tick in which anything moved, and otherwise nothing.
void append_to_position_log(const maze::State& state, std::string& log);

}  // namespace gridcade
