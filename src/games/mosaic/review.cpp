#include "games/mosaic/review.hpp"

#include "games/mosaic/position.hpp"
#include "games/mosaic/rules.hpp"

namespace gridcade::mosaic {

int Review::accuracy() const {
  std::int64_t percents = 0;
  std::int64_t count = 0;
  for (const ReviewedMove& move : moves) {
    if (move.best.worth <= 0) continue;
    percents += 100 - std::min<std::int64_t>(100 * move.cost() / move.best.worth, 100);
    ++count;
  }
  return count == 0 ? 100 : static_cast<int>(percents / count);
}

std::vector<std::size_t> Review::costliest() const {
  std::vector<std::size_t> worst;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const std::int64_t cost = moves[index].cost();
    if (cost == 0) continue;
    worst.insert(std::ranges::find_if(worst, [&](std::size_t each) { return moves[each].cost() < cost; }), index);
    if (worst.size() > 3) worst.pop_back();
  }
  return worst;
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
  if (is_over(bots_game_.status) || bots_game_.moves_made() == bot_moves_) return false;
  bots_game_ = after(bots_game_, best_move(bots_game_, Skill::farsighted));
  review_.bot_scores.push_back(bots_game_.score);
  return true;
}

float Reviewer::progress() const {
  return static_cast<float>(review_.moves.size() + bots_game_.moves_made()) /
         static_cast<float>(moves_.size() + bot_moves_ + 1);
}

std::int64_t points_of(const State& before, Move move) { return after(before, move).score - before.score; }

std::vector<Move> moves_up_to(const Review& review, std::size_t index) {
  std::vector<Move> moves;
  for (const ReviewedMove& move : std::span(review.moves).first(index)) moves.push_back(move.played.move);
  return moves;
}

std::optional<Puzzle> puzzle_for_retry(const Review& review, std::size_t index) {
  const auto& [before, played, best] = review.moves[index];
  // Where the bot's move pays only on the next one, the puzzle has to have both.
  const std::int64_t at_once = points_of(before, best.move);
  const bool takes_one = !best.follow_up || (at_once == appraise_best(before, Skill::greedy).worth &&
                                             at_once > points_of(before, played.move));
  return puzzle_after(review.moves.front().before, moves_up_to(review, index), takes_one ? 1 : 2);
}

}  // namespace gridcade::mosaic
