// Mathmosaic's balance: each player plays the same 300 deals, and the solver goes through the shipped puzzles.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

#include "catalog/mosaic/kind.hpp"
#include "games/mosaic/bots.hpp"
#include "games/mosaic/rules.hpp"
#include "games/mosaic/solver.hpp"

namespace gridcade::mosaic {
namespace {

constexpr std::uint32_t deals = 300;

void study(const char* name, std::optional<Skill> skill, Chains chains) {
  std::vector<std::int64_t> scores;
  double tiles = 0;
  std::array<double, 2> counts{};
  std::array<double, 2> games_with{};
  for (std::uint32_t seed = 0; seed < deals; ++seed) {
    State state = new_game({}, Seed{seed}, {.chains = chains});
    Random random(Seed{seed}, Stream::bot);
    while (!is_over(state.status)) state = after(state, skill ? best_move(state, *skill) : random_move(state, random));
    scores.push_back(state.score);
    tiles += state.tick;
    const Tally tally = tally_of(state.board);
    for (std::size_t index = 0; const int count : {tally.chain_steps, tally.golden}) {
      counts[index] += count;
      games_with[index++] += count > 0 ? 100 : 0;
    }
  }
  std::ranges::sort(scores);
  const auto tenth = [&](std::size_t which) { return static_cast<double>(scores[deals * which / 10]); };
  // NOLINTNEXTLINE(modernize-use-std-print): not in every supported library
  std::printf(
      "  %-11s median %6.0f (%.0f to %.0f), largest %.0f, %.0f tiles, %.1f chain steps (in %.0f%%), %.1f golden (in "
      "%.0f%%)\n",
      name, tenth(5), tenth(1), tenth(9), static_cast<double>(scores.back()), tiles / deals, counts[0] / deals,
      games_with[0] / deals, counts[1] / deals, games_with[1] / deals);
}

void time_solver() {
  std::chrono::microseconds slowest{};
  for (std::size_t index = 0; index < puzzle_count; ++index) {
    const AnyState start = kind().start(built_in_setup(kind(), first_puzzle + index))->value;
    const auto began = std::chrono::steady_clock::now();
    solve(start.as<State>());
    slowest = std::max(slowest, std::chrono::ceil<std::chrono::microseconds>(std::chrono::steady_clock::now() - began));
  }
  std::puts(format("The slowest of {} puzzles is solved in {} microseconds", {puzzle_count, slowest.count()}).c_str());
}

}  // namespace
}  // namespace gridcade::mosaic

int main() {
  using namespace gridcade::mosaic;
  for (const Chains chains : {Chains::balanced, Chains::wild}) {
    std::puts(gridcade::format(
                  "Mathmosaic with {} chains, over {} deals: the score with its 10th and 90th percentiles, and means",
                  {chains_names[std::to_underlying(chains)], deals})
                  .c_str());
    study("random", std::nullopt, chains);
    study("greedy", Skill::greedy, chains);
    study("thrifty", Skill::thrifty, chains);
    study("farsighted", Skill::farsighted, chains);
  }
  time_solver();
}
