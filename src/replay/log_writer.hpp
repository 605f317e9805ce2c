// Writes a game as a position log, a piece at a time.
#pragma once

#include "replay/recording.hpp"

namespace gridcade {

class LogWriter {
 public:
  /// Whether its game has a log format. No other may be given to a writer.
  static bool can_write(const Recording& recording);
  explicit LogWriter(Recording recording);

  /// Appends what the next tick gives, and returns whether there are more.
  bool append_next(std::string& log);
  [[nodiscard]] float progress() const {
    return static_cast<float>(next_) / static_cast<float>(timeline_.length() + 1);
  }

 private:
  const LogFormat* format_;
  Timeline timeline_;
  Tick next_ = 0;
};

}  // namespace gridcade
