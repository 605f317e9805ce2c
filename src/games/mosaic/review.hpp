// Sets each move of a game against the best that the strongest bot finds with what the player could see.
#pragma once

#include "games/mosaic/bots.hpp"
#include "games/mosaic/solver.hpp"

namespace gridcade::mosaic {

struct ReviewedMove {
  State before;
  Appraisal played;
  Appraisal best;

  /// In points, as the bot counts them. The bot does not try every move, so the player may have done better.
  [[nodiscard]] std::int64_t cost() const { return std::max<std::int64_t>(best.worth - played.worth, 0); }
};

/// The position before one of the moves, as a puzzle of one move or two.
struct Retry {
  std::size_t index;
  Puzzle puzzle;
  /// What the player scored in as many moves. It is less than the best.
  std::int64_t scored;
  Solution best = {};
};

struct Review {
  std::vector<ReviewedMove> moves;
  /// After each move, from 0 before the first. The bot's are of its own game on the same deal.
  std::vector<std::int64_t> scores{0};
  std::vector<std::int64_t> bot_scores{0};

  /// Up to three, of the moves that cost the most.
  std::vector<Retry> retries;

  /// From 0 to 100: the mean share of the best move's worth, over the moves that had something to gain, if any had.
  [[nodiscard]] std::optional<int> accuracy() const;
};

/// It works in small pieces, so that the page can do it between frames.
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
  /// Returns whether there is more to do.
  bool look_for_retries();

  std::vector<Move> moves_;
  std::size_t bot_moves_;
  State played_;
  State bots_game_;
  Review review_;
  /// How many of the costliest moves have been taken up, and the one that is being solved.
  std::size_t candidates_tried_ = 0;
  std::optional<std::pair<Retry, Solver>> candidate_;
};

/// The player's moves before one of them.
std::vector<Move> moves_up_to(const Review& review, std::size_t index);

}  // namespace gridcade::mosaic
