#include "agent/league.hpp"

#include "core/sorting.hpp"

namespace gridcade::agent {

std::optional<Spread> spread_of(std::vector<std::int64_t> scores) {
  if (scores.empty()) return std::nullopt;
  std::ranges::sort(scores);
  return Spread{scores[scores.size() / 2], scores.front(), scores.back()};
}

std::int64_t score_of(const AnyState& state, PlayerId player) {
  const Digest digest = state.digest();
  return digest.scores ? (*digest.scores)[std::to_underlying(player)] : digest.score;
}

bool has_won(const Match& match, PlayerId player) {
  if (const std::optional<Failure>& failure = match.failure()) return failure->player != player;
  if (!match.recording().is_for_two()) return match.now().status() == Status::won;
  const PlayerId other = player == PlayerId::first ? PlayerId::second : PlayerId::first;
  return score_of(match.now(), player) > score_of(match.now(), other);
}

League::League(const GameKind& kind, Setup setup, std::size_t agents, std::size_t seeds)
    : kind_(&kind), setup_(std::move(setup)), seeds_(seeds) {
  for (std::size_t one = 0; one < agents; ++one) {
    standings_.push_back({one});
    if (!is_for_two(setup_)) pairings_.push_back({one});
    for (std::size_t other = one + 1; other < agents && is_for_two(setup_); ++other) {
      pairings_.push_back({one, other});
      pairings_.push_back({other, one});
    }
  }
}

League::Game League::game(std::size_t index) const {
  Game game{setup_, pairings_[index / seeds_]};
  game.setup.seed = static_cast<Seed>(std::to_underlying(setup_.seed) + index % seeds_);
  return game;
}

Match League::start(const Game& game, Tick last_tick) const {
  return {new_recording(*kind_, game.setup), std::vector<Player>(game.agents.size(), Program{}), last_tick};
}

void League::add_result(const Game& game, const Match& match) {
  const std::optional<Failure>& failure = match.failure();
  for (std::size_t side = 0; side < game.agents.size(); ++side) {
    const PlayerId player = both_players[side];
    const bool has_failed = failure && failure->player == player;
    Standing& standing = standings_[game.agents[side]];
    ++standing.games;
    standing.wins += has_won(match, player) ? 1 : 0;
    standing.failures += has_failed ? 1 : 0;
    if (!failure || has_failed) standing.scores.push_back(score_of(match.now(), player));
  }
}

std::vector<Standing> League::table() const {
  const bool is_cost = entry_of(*kind_).parts->score.is_cost;
  std::vector<Standing> table = standings_;
  sort_by(table, [is_cost](const Standing& standing) {
    const std::int64_t median = spread_of(standing.scores).value_or(Spread{}).median;
    const std::int64_t cost = standing.wins > 0 ? median : 0;
    return std::tuple(-standing.wins, is_cost ? cost : -median, standing.failures);
  });
  return table;
}

}  // namespace gridcade::agent
