// What `gridcade run --games` says of all its games together.
#pragma once

#include <map>

#include "agent/match.hpp"

namespace gridcade::cli {

class Summary {
 public:
  void add(const agent::Match& match);
  [[nodiscard]] bool has_failures() const { return failures_ > 0; }
  /// How many games ended in each way, and the spread of the first player's scores. There must be a game.
  [[nodiscard]] std::string text(const GameKind& kind) const;

 private:
  std::map<Status, int> endings_;
  int failures_ = 0;
  std::vector<std::int64_t> scores_;
};

}  // namespace gridcade::cli
