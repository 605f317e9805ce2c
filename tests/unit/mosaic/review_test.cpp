#include "games/mosaic/review.hpp"
#include "mosaic/play.hpp"

namespace gridcade::mosaic {
namespace {

Review review_of(const State& start, const std::vector<Move>& moves) {
  Reviewer reviewer(start, moves, moves.size());
  for (float progress = 0; reviewer.advance(); progress = reviewer.progress())
    REQUIRE((reviewer.progress() >= progress && reviewer.progress() < 1));
  return reviewer.review();
}

/// The bot plays, but for the moves whose numbers are given: those go to the board's rim.
std::vector<Move> moves_with_slips(State state, std::size_t count, std::initializer_list<std::size_t> slips) {
  std::vector<Move> moves;
  for (int slip = 0; moves.size() < count; state = after(state, moves.back())) {
    const bool is_slip = std::ranges::find(slips, moves.size()) != slips.end();
    moves.push_back(is_slip ? Move{0, {-4, 2 * slip++}, 0} : best_move(state, Skill::farsighted));
  }
  return moves;
}

TEST_CASE("the bot's own game is reviewed as perfect, and slips are the costliest moves") {
  const State start = new_game({}, Seed{5}, {.chains = Chains::balanced});
  const Review perfect = review_of(start, moves_with_slips(start, 6, {}));
  CHECK(perfect.accuracy() == 100);
  CHECK(perfect.retries.empty());
  CHECK(perfect.scores == perfect.bot_scores);

  const Review flawed = review_of(start, moves_with_slips(start, 8, {3, 6}));
  REQUIRE(flawed.retries.size() == 2);
  const std::array costliest{flawed.retries[0].index, flawed.retries[1].index};
  CHECK(flawed.moves[costliest[0]].cost() >= flawed.moves[costliest[1]].cost());
  CHECK(std::ranges::is_permutation(costliest, std::array{3UZ, 6UZ}));
  CHECK((flawed.accuracy() > 60 && flawed.accuracy() < 100));
}

TEST_CASE("a review names at most three moves, and needs no answers and no clock") {
  const State start = new_game({}, Seed{1}, {.supply = 7, .asks_answers = true, .has_clock = true});
  std::vector<Move> row;
  for (int q = -3; q <= 3; ++q) row.push_back({0, {q, 0}, 0});
  const Review review = review_of(start, row);
  CHECK(review.retries.size() == 3);
  CHECK(review.scores.back() == 0);
  CHECK(review.bot_scores.back() > 0);
  CHECK_FALSE(Review().accuracy());
}

TEST_CASE("what a review says was possible is the goal of its retry, and is scored in the game itself") {
  for (std::uint32_t seed = 0; seed < 3; ++seed) {
    const State start = new_game({}, Seed{seed}, {.chains = Chains::balanced});
    const Review review = review_of(start, moves_with_slips(start, 6, {2, 4}));
    CHECK_FALSE(review.retries.empty());
    for (const Retry& retry : review.retries) {
      CHECK(retry.best.score > retry.scored);
      CHECK(solve(new_puzzle(retry.puzzle)).best.score == retry.best.score);
      State state = review.moves[retry.index].before;
      for (const Move move : retry.best.moves) state = after(state, move);
      CHECK(state.score - review.scores[retry.index] == retry.best.score);
    }
  }
}

TEST_CASE("the bot's verdict does not depend on the tiles behind the hand") {
  const std::string seen = "6 - 2 9 + _\n5 + _ 11 * 8\n3 7 + 1 / _\n9 - 4 12 * _\n7 + 3 _ 10 -\n";
  const auto verdict = [&](const char* hidden) {
    const Review review =
        review_of(new_game(tiles_of(seen + hidden), {}), {{0, {0, 0}, 0}, {0, {1, -1}, 0}, {0, {1, 0}, 0}});
    return std::tuple(review.moves.back().best.move, review.moves.back().cost(), review.accuracy());
  };
  CHECK(verdict("13 * 13 * 13 *") == verdict("_ _ _ _ _ _"));
}

}  // namespace
}  // namespace gridcade::mosaic
