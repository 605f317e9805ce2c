// A played game: who it is, how it is played, and its recording.
#pragma once

#include "play/help.hpp"
#include "play/identity.hpp"
#include "play/mode.hpp"
#include "play/playback.hpp"

namespace gridcade::play {

struct Game {
  Identity identity;
  Mode mode;
  Playback playback;
  /// Of the address that fixed its seed, if one did. Opening that address again goes on with this game.
  std::optional<Hash> address = std::nullopt;
  Help help = {};

  [[nodiscard]] const GameKind& kind() const { return *playback.recording().kind; }
  [[nodiscard]] const Setup& setup() const { return playback.recording().setup; }
  /// These speak of the game's end, wherever a rewind has the cursor.
  [[nodiscard]] const AnyState& last() const { return playback.timeline().last(); }
  [[nodiscard]] bool is_blank() const { return playback.timeline().length() == 0; }
  [[nodiscard]] bool is_in_progress() const { return !is_blank() && !last().is_last(); }
  [[nodiscard]] std::optional<int> lives() const { return lives_left(mode, last().status()); }
  [[nodiscard]] const Rival* rival() const;
  [[nodiscard]] const Assignment* assignment() const { return std::get_if<Assignment>(&mode); }
  [[nodiscard]] std::optional<std::int64_t> result_to_beat() const;
};

/// The daily game that this is, even when it is played as a race.
std::optional<DailyGame> daily_game_of(const Game& game);

bool has_next_map(const Game& game);
/// Whether there is anything to lose: a move, or a tour or an endless game under way.
bool is_worth_keeping(const Game& game);
/// Whether it, or the tour or the endless game that it belongs to, is still to be finished.
bool can_go_on(const Game& game);
/// True if it can go on, and for a tour with no lives left, which restarts its chapter.
bool is_suspended_when_left(const Game& game);

/// Games with one key compete with each other. In a task, those are only one pupil's own attempts.
Hash record_key_of(const Game& game);
/// Whether its mark is at stake, so that it must not be started again.
bool is_marked_attempt(const Game& game);

}  // namespace gridcade::play
