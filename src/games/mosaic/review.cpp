#include "games/mosaic/review.hpp"

#include "games/mosaic/position.hpp"
#include "games/mosaic/rules.hpp"

namespace gridcade::mosaic {

namespace {

constexpr std::size_t most_retries = 3;
/// A move may have cost only tiles, which a puzzle does not deal, so more than those are looked at.
constexpr std::size_t most_candidates = 10;

/// The moves that cost anything, by their index, the costliest first.
std::vector<std::size_t> costliest_moves(std::span<const ReviewedMove> moves) {
  std::vector<std::size_t> worst;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const std::int64_t cost = moves[index].cost();
    if (cost == 0) continue;
    worst.insert(std::ranges::find_if(worst, [&](std::size_t each) { return moves[each].cost() < cost; }), index);
    if (worst.size() > most_candidates) worst.pop_back();
  }
  return worst;
}

std::optional<Retry> retry_of(const Review& review, std::size_t index) {
  const auto& [before, played, best] = review.moves[index];
  // Where the bot's move pays only on the next one, the puzzle has to have both.
  const std::int64_t at_once = after(before, best.move).score - before.score;
  const bool pays_at_once =
      at_once == appraise_best(before, Skill::greedy).worth && at_once > review.scores[index + 1] - before.score;
  const std::size_t moves = !best.follow_up || pays_at_once || index + 1 == review.moves.size() ? 1 : 2;
  return puzzle_after(review.moves.front().before, moves_up_to(review, index), moves).transform([&](Puzzle puzzle) {
    return Retry{index, std::move(puzzle), review.scores[index + moves] - before.score};
  });
}

}  // namespace

std::optional<int> Review::accuracy() const {
  std::int64_t percents = 0;
  std::int64_t count = 0;
  for (const ReviewedMove& move : moves) {
    if (move.best.worth <= 0) continue;
    percents += 100 - std::min<std::int64_t>(100 * move.cost() / move.best.worth, 100);
    ++count;
  }
  return count == 0 ? std::nullopt : std::optional(static_cast<int>(percents / count));
}

Reviewer::Reviewer(const State& start, std::vector<Move> moves, std::size_t bot_moves)
    : moves_(std::move(moves)), bot_moves_(bot_moves), played_(for_analysis(start)), bots_game_(played_) {}

bool Reviewer::advance() {
  if (review_.moves.size() < moves_.size()) {
    const Move move = moves_[review_.moves.size()];
    review_.moves.push_back({played_, appraise(played_, move), appraise_best(played_, Skill::farsighted)});
    played_ = after(played_, move);
    review_.scores.push_back(played_.score);
    return true;
  }
  if (is_over(bots_game_.status) || bots_game_.moves_made() == bot_moves_) return look_for_retries();
  bots_game_ = after(bots_game_, best_move(bots_game_, Skill::farsighted));
  review_.bot_scores.push_back(bots_game_.score);
  return true;
}

bool Reviewer::look_for_retries() {
  if (candidate_) {
    constexpr int moves_tried_at_once = 2000;
    auto& [retry, solver] = *candidate_;
    if (solver.advance(moves_tried_at_once)) return true;
    retry.best = solver.best();
    if (retry.best.score > retry.scored) review_.retries.push_back(std::move(retry));
    candidate_.reset();
  }
  const std::vector candidates = costliest_moves(review_.moves);
  if (review_.retries.size() == most_retries || candidates_tried_ == candidates.size()) return false;
  if (const std::optional<Retry> retry = retry_of(review_, candidates[candidates_tried_++]))
    candidate_.emplace(*retry, Solver(new_puzzle(retry->puzzle)));
  return true;
}

float Reviewer::progress() const {
  return static_cast<float>(review_.moves.size() + bots_game_.moves_made() + candidates_tried_) /
         static_cast<float>(moves_.size() + bot_moves_ + most_candidates + 1);
}

std::vector<Move> moves_up_to(const Review& review, std::size_t index) {
  std::vector<Move> moves;
  for (const ReviewedMove& move : std::span(review.moves).first(index)) moves.push_back(move.played.move);
  return moves;
}

}  // namespace gridcade::mosaic
