// Who plays which games in a league, and the table that follows from them.
#pragma once

#include "agent/match.hpp"

namespace gridcade::agent {

/// Of some scores. With an even number, the median is the higher of the middle two.
struct Spread {
  std::int64_t median;
  std::int64_t least;
  std::int64_t most;
};
std::optional<Spread> spread_of(std::vector<std::int64_t> scores);

std::int64_t score_of(const AnyState& state, PlayerId player);

struct Standing {
  /// Its place in the list of agents.
  std::size_t agent = 0;
  int games = 0;
  int wins = 0;
  int failures = 0;
  /// It leaves out the games that an opponent's failure has cut short, which count as wins.
  std::vector<std::int64_t> scores = {};
};

class League {
 public:
  struct Game {
    Setup setup;
    /// By player.
    std::vector<std::size_t> agents;
  };

  /// Each agent plays so many seeds, from the setup's on. In a game for two, it does so against every other agent, from
  /// both sides.
  League(const GameKind& kind, Setup setup, std::size_t agents, std::size_t seeds);

  [[nodiscard]] std::size_t game_count() const { return pairings_.size() * seeds_; }
  /// The games of the same agents follow one another.
  [[nodiscard]] Game game(std::size_t index) const;
  [[nodiscard]] Match start(const Game& game, Tick last_tick) const;
  void add_result(const Game& game, const Match& match);

  /// The best come first: by their wins, then by their median, and then by their failures.
  [[nodiscard]] std::vector<Standing> table() const;

 private:
  const GameKind* kind_;
  Setup setup_;
  std::size_t seeds_;
  std::vector<std::vector<std::size_t>> pairings_;
  std::vector<Standing> standings_;
};

/// In a match that has stopped.
bool has_won(const Match& match, PlayerId player);

}  // namespace gridcade::agent
