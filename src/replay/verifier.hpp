// Opens a replay or a position log by playing it through, and checks it on the way.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/pinned.hpp"
#include "formats/findings.hpp"
#include "replay/recording.hpp"

namespace gridcade {

/// Whether a text is a replay or a position log.
bool is_recording(std::string_view text);

struct VerifiedReplay {
  /// Its cursor is at the end.
  Recording recording;
  /// Otherwise it was cut off, and is not verified.
  bool whole = true;
};

/// Works in small pieces, reading no further than it has played, so that the page can show progress
/// and give up. It points into its own text, and so stays where it was made.
class ReplayVerifier : Pinned {
 public:
  ReplayVerifier(std::string text, std::span<const GameKind* const> kinds);

  /// Does up to this many ticks or lines, and returns whether there is more to do.
  bool advance(int effort);
  /// From 0 to 1, by the length that the file claims.
  [[nodiscard]] float progress() const;
  /// Does all that is left. It can be called once.
  Reading<VerifiedReplay> finish();

 private:
  /// A line of the replay's body, which waits until the game has reached its tick.
  struct Due {
    Line line;
    Tick tick = 0;
    std::optional<Command> command = std::nullopt;
    std::vector<Word> words = {};
  };

  struct OpenLog {
    const GameKind* kind;
    std::unique_ptr<LogReader> reader;
  };

  static std::optional<OpenLog> open_log(std::string_view text, std::span<const GameKind* const> kinds);
  void start_logged_game(const GameKind& kind, Reading<LoggedGame> game);
  void read_next(Recording& recording);
  std::optional<Due> parse(const Line& line, const Recording& recording, Findings& findings) const;
  void honour(const Due& due, Recording& recording);
  void report_difference(const Line& line, Tick tick);

  std::string text_;
  LineReader reader_;
  Findings findings_;
  /// A position log is read through before it is played.
  std::optional<OpenLog> log_;
  std::optional<Recording> recording_;
  std::optional<Due> due_;
  /// The commands of the tick that is to be played next.
  std::vector<Command> commands_;
  Line last_line_;
  Tick claimed_length_ = 0;
  Tick last_agreement_ = 0;
  bool done_ = false;
};

}  // namespace gridcade
