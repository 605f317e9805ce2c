// How a game reads and writes position logs, which tell where everyone stood instead of what was commanded.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/any_state.hpp"
#include "core/diagnostics.hpp"
#include "core/message.hpp"

namespace gridcade {

struct LoggedGame {
  /// It carries the log, and follows one line of it on each tick, with no command.
  AnyState start;
  Tick length = 0;
};

/// It reads a line at a time, so that the page can show progress.
class LogReader {
 public:
  virtual ~LogReader() = default;

  /// Returns whether there is more to read.
  virtual bool read_line() = 0;
  /// From 0 to 1.
  [[nodiscard]] virtual float progress() const = 0;
  /// It can be called once.
  virtual Reading<LoggedGame> finish() = 0;
};

struct LogFormat {
  /// Null unless the text is a log of this game. The text must outlive the reader.
  std::unique_ptr<LogReader> (*open)(std::string_view text);
  /// Appends what one tick adds to a log, which may be nothing. Tick 0 gives its opening.
  void (*append)(const AnyState& state, std::string& log);
};

}  // namespace gridcade
