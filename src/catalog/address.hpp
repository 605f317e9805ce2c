// The page's address: `#game=maze&seed=7&mode=turns`.
#pragma once

#include "catalog/daily.hpp"

namespace gridcade {

/// What the next game is to be.
struct Plan {
  /// Its files are not used, and only the options that the address names are chosen.
  Setup options;
  /// Otherwise each new game draws its own.
  bool fixes_seed = false;
  OurMap map = 0UZ;
};

/// What follows `task=` is a code if it is no longer than this, and otherwise a packed file.
inline constexpr std::size_t longest_task_code = 20;

struct Address {
  /// Its place in the list of games.
  std::size_t game = 0;
  Plan plan;
  /// This decides the game, in place of the plan.
  std::optional<DailyGame> daily;
  /// A friend's result in that daily game, as `GameKind::result` ranks it.
  std::optional<std::int64_t> to_beat;
  /// It names a game at most, and so asks for no particular one.
  bool is_bare = false;
  /// A link that carries a replay, a map or a program has nothing else, except where the replay's cursor starts.
  std::optional<std::string> packed_file;
  std::optional<Tick> at;
  /// A link to a task has only these, or else a packed file. The title is as the address escapes it.
  std::optional<std::string> task;
  std::string task_title;
  /// What could not be used, for the user to read. The rest of the address still holds.
  std::vector<std::string> complaints;
  /// About a name that is no slip for a known one. A messenger or a later release may have added it, so it must not
  /// hold up the game.
  std::string remark;
};

/// Of a fragment, without its `#`.
Address read_address(std::string_view as_it_came, std::span<const GameKind* const> kinds, Date today);
/// The address of a daily game, with a result for a friend to beat.
std::string daily_fragment(const GameKind& kind, DailyGame daily, const Setup& options,
                           std::optional<std::int64_t> result);

}  // namespace gridcade
