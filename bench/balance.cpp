// Mathmosaic's balance: each player plays the same 1,000 deals.
#include <algorithm>
#include <cstdio>
#include <vector>

#include "games/mosaic/bots.hpp"
#include "games/mosaic/rules.hpp"

namespace gridcade::mosaic {
namespace {

constexpr std::uint32_t deals = 1000;

void study(const char* name, std::optional<Skill> skill) {
  std::vector<std::int64_t> scores;
  double tiles = 0;
  std::array<double, 2> counts{};
  std::array<double, 2> games_with{};
  for (std::uint32_t seed = 0; seed < deals; ++seed) {
    State state = new_game({}, Seed{seed});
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
  const auto quartile = [&](std::size_t which) { return static_cast<double>(scores[deals * which / 4]); };
  // NOLINTNEXTLINE(modernize-use-std-print): not in every supported library
  std::printf(
      "  %-11s median %6.0f (%.0f to %.0f), %.0f tiles, %.1f chain steps (in %.0f%%), %.1f golden (in %.0f%%)\n", name,
      quartile(2), quartile(1), quartile(3), tiles / deals, counts[0] / deals, games_with[0] / deals, counts[1] / deals,
      games_with[1] / deals);
}

}  // namespace
}  // namespace gridcade::mosaic

int main() {
  using namespace gridcade::mosaic;
  std::puts("Mathmosaic over 1,000 deals: the score with its quartiles, and means");
  study("random", std::nullopt);
  study("greedy", Skill::greedy);
  study("thrifty", Skill::thrifty);
  study("farsighted", Skill::farsighted);
}
