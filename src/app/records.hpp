// Attempts and best results, for each game, map and set of options.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "catalog/game_kind.hpp"

namespace gridcade::app {

struct Record {
  int attempts = 0;
  /// As the game's screen ranks it: more is better.
  std::optional<std::int64_t> best;
};

/// Games with the same key compete with each other. The seed is no part of it.
Hash record_key(const GameKind& kind, const Setup& setup);

class Records {
 public:
  [[nodiscard]] Record of(Hash key) const;
  void count_attempt(Hash key);
  /// Returns whether it is a new best.
  bool offer(Hash key, std::int64_t result);

 private:
  struct Entry {
    Hash key;
    Record record;
  };

  Record& entry(Hash key);

  std::vector<Entry> entries_;
};

}  // namespace gridcade::app
