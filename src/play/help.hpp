// The one rule for help: whatever tells a good move, slows the game or takes a move back makes the game practice.
#pragma once

#include "catalog/daily.hpp"
#include "replay/recording.hpp"
#include "store/transaction.hpp"

namespace gridcade::play {

enum class HelpKind : std::uint8_t {
  /// It tells a move or a goal. That is as good for the next attempt, so the seed is practice for the rest of the day.
  hint,
  /// It shows more of the game as it stands, and counts as a hint for this attempt only.
  overlay,
  undo,
  slow_motion,
};

/// How often the player has asked for a hint, and has taken moves back.
struct Help {
  int hints = 0;
  int undos = 0;
};

/// Proof that help has been allowed and counted. Whatever gives help takes one, so it cannot forget to ask.
class HelpPermit {
 public:
  /// The teacher's look at a pupil's game helps nobody to play it.
  static HelpPermit for_teacher() { return {}; }

 private:
  friend class GameSlot;
  HelpPermit() = default;
};

/// With hints off, nothing helps. Only a game that has ended, outside a task, may still be studied.
bool allows(const Recording& game, HelpKind kind);

/// The same for two games if what is learnt about one helps in the other: they have one seed and one map.
Hash study_key(const Recording& game);

/// A hint on a seed, on one day. In a task it is one pupil's, since a class may share a computer.
struct Study {
  Hash key;
  std::string pupil;
  Date day;

  bool operator==(const Study&) const = default;
};
store::Named entry_of(const Study& study, std::int64_t time);
bool is_stored(store::Transaction& transaction, const Study& study);

}  // namespace gridcade::play
