// The scores that solve puzzles. Each is found once, however many pupils hand the puzzle in.
#pragma once

#include <map>

#include "catalog/game_kind.hpp"

namespace gridcade::classroom {

class Solutions {
 public:
  /// Does a few milliseconds' work on a puzzle, given by its start. It gives nothing until the goal is proved.
  std::optional<std::int64_t> find_goal(const GameKind& kind, const AnyState& start);

 private:
  std::map<Hash, Job<std::int64_t>> searches_;
};

}  // namespace gridcade::classroom
