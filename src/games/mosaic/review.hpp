// Sets each move of a game against the best that the strongest bot finds with what the player could see.
#pragma once

#include "games/mosaic/bots.hpp"

namespace gridcade::mosaic {

struct ReviewedMove {
  State before;
  Appraisal played;
  Appraisal best;

  /// In points, as the bot counts them. The bot does not try every move, so the player may have done better.
  [[nodiscard]] std::int64_t cost() const { return std::max<std::int64_t>(best.worth - played.worth, 0); }
};

struct Review {
  std::vector<ReviewedMove> moves;
  /// After each move, from 0 before the first. The bot's are of its own game on the same deal.
  std::vector<std::int64_t> scores{0};
  std::vector<std::int64_t> bot_scores{0};

  /// From 0 to 100: the mean share of the best move's worth, over the moves that had something to gain.
  [[nodiscard]] int accuracy() const;
  /// Up to three of the moves that cost anything, by their index, the costliest first.
  [[nodiscard]] std::vector<std::size_t> costliest() const;
};

/// It works one move at a time, so that the page can do it between frames.
class Reviewer {
 public:
  /// The moves must be legal. The bot plays its own game to the end, or until it has made `bot_moves`.
  Reviewer(const State& start, std::vector<Move> moves, std::size_t bot_moves);

  /// Returns whether there is more to do.
  bool advance();
  /// From 0 to 1.
  [[nodiscard]] float progress() const;
  [[nodiscard]] Review& review() { return review_; }

 private:
  std::vector<Move> moves_;
  std::size_t bot_moves_;
  State played_;
  State bots_game_;
  Review review_;
};

std::int64_t points_of(const State& before, Move move);
/// The player's moves before one of them.
std::vector<Move> moves_up_to(const Review& review, std::size_t index);
/// The position before one of the moves, as a puzzle that the better move solves.
std::optional<Puzzle> puzzle_for_retry(const Review& review, std::size_t index);

}  // namespace gridcade::mosaic
