// A played game: its start, the commands that followed, and a cursor that can be put on any tick.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/any_state.hpp"
#include "core/command_list.hpp"

namespace gridcade {

enum class Toward : std::int8_t { start = -1, end = 1 };

struct TimedMark {
  Tick tick = 0;
  Mark mark = Mark::none;
};

/// The only way in which any game moves on, so whatever was played has been recorded.
/// It seeks by going back to a snapshot and playing the commands from there.
class Timeline {
 public:
  /// The state's hash is noted on every multiple of this.
  static constexpr Tick checkpoint_ticks = 5 * ticks_per_second;

  explicit Timeline(AnyState start);

  /// Plays and records one tick at the cursor, in place of whatever followed. After a game's last
  /// state it does nothing.
  void play(Commands commands);
  /// Forgets what follows the cursor.
  void cut();

  /// A tick outside the timeline is taken for the nearer end.
  void seek(Tick tick) { seek_within(tick, tick_limit); }
  /// Plays at most `effort` ticks on the way, so that a caller can spread a slow seek over frames.
  /// Returns whether it has arrived.
  bool seek_within(Tick tick, Tick effort);

  /// The nearest tick that way on which something moved, or was marked; or else that end.
  [[nodiscard]] Tick next_step(Tick from, Toward way) const;
  [[nodiscard]] Tick next_mark(Tick from, Toward way) const;

  [[nodiscard]] const AnyState& start() const { return snapshots_.front(); }
  [[nodiscard]] const AnyState& now() const { return now_; }
  [[nodiscard]] const AnyState& last() const { return is_at_end() ? now_ : last_; }
  [[nodiscard]] Tick length() const { return static_cast<Tick>(steps_.size()); }
  [[nodiscard]] bool is_at_end() const { return now_.tick() == length(); }

  [[nodiscard]] const CommandList& commands() const { return commands_; }
  /// The first is of tick 0.
  [[nodiscard]] std::span<const Hash> checkpoints() const { return checkpoints_; }
  [[nodiscard]] std::span<const TimedMark> marks() const { return marks_; }

 private:
  void take_snapshot();
  [[nodiscard]] const AnyState& nearest_before(Tick tick) const;

  AnyState now_;
  /// The state at the end, while the cursor is elsewhere.
  AnyState last_;
  CommandList commands_;
  std::vector<Hash> checkpoints_;
  std::vector<TimedMark> marks_;
  /// For each tick played, whether anything moved in it.
  std::vector<bool> steps_;

  /// On every multiple of `snapshot_ticks_`, which doubles whenever there would be too many.
  std::vector<AnyState> snapshots_;
  Tick snapshot_ticks_ = 256;
  /// Closer ones, left by recent seeks, so that playing backward does not start far back on every frame.
  std::vector<AnyState> trail_;
  std::vector<Command> scratch_;
};

}  // namespace gridcade
