// What the rules cost natively: the smart bot's games are recorded, and then played again by the clock.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <vector>

#include "catalog/arcade/kind.hpp"
#include "catalog/catalog.hpp"
#include "timeline/timeline.hpp"

namespace {
std::size_t allocations_so_far = 0;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
void* operator new(std::size_t size) {
  ++allocations_so_far;
  return std::malloc(size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace gridcade {
namespace {

/// Each is cut off after ten minutes.
std::vector<Timeline> record(const GameKind& kind, Setup setup, std::uint32_t count) {
  std::vector<Timeline> games;
  for (std::uint32_t seed = 0; seed < count; ++seed) {
    setup.seed = Seed{seed};
    Timeline& game = games.emplace_back(kind.start(setup)->value);
    const Bot bot = entry_of(kind).make_bot(BotKind::smart, setup.seed);
    while (!game.now().is_last() && game.length() < 600 * ticks_per_second) game.play(commands_of(bot(game.now())));
  }
  return games;
}

struct Cost {
  double seconds_a_tick = 0;
  std::size_t allocations = 0;
};

Cost play_again(const std::vector<Timeline>& games) {
  const auto began = std::chrono::steady_clock::now();
  double ticks = 0;
  std::size_t allocations = 0;
  for (const Timeline& game : games) {
    AnyState state = game.start();
    const std::size_t before = allocations_so_far;
    for (std::size_t next = 0; state.tick() < game.length();) {
      const bool due = next < game.commands().size() && game.commands()[next].tick == state.tick();
      state.advance(commands_of(due ? std::optional(game.commands()[next++].command) : std::nullopt));
    }
    allocations += allocations_so_far - before;
    ticks += state.tick();
  }
  return {std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count() / ticks, allocations};
}

Cost median_cost(const GameKind& kind, const Setup& setup, std::uint32_t count) {
  const std::vector<Timeline> games = record(kind, setup, count);
  std::array<Cost, 5> runs{};
  std::ranges::generate(runs, [&] { return play_again(games); });
  std::ranges::sort(runs, {}, &Cost::seconds_a_tick);
  return runs[2];
}

/// A generated board, with more ghosts in place of its first dots, and no deaths.
double cost_on_board(GridSize size, int more_ghosts) {
  Setup setup;
  setup.choose(deaths_option, 1);
  std::string& map = setup.files.emplace_back(arcade::kind().generator->make(Seed{1}, size));
  for (; more_ghosts > 0; --more_ghosts) map[map.find('.')] = 'G';
  return median_cost(arcade::kind(), setup, 3).seconds_a_tick;
}

}  // namespace
}  // namespace gridcade

int main() {
  using namespace gridcade;
  for (const GameKind* kind : all_kinds()) {
    const Cost cost = median_cost(*kind, built_in_setup(*kind), 50);
    std::cout << kind->title.english() << ", natively: " << cost.allocations << " heap allocations in all ticks";
    if (kind == &arcade::kind())
      std::cout << ", " << static_cast<int>(1 / cost.seconds_a_tick / ticks_per_second) << " x real time";
    std::cout << '\n';
  }
  const double usual = cost_on_board({21, 19}, 0);
  std::cout << std::setprecision(2)
            << "A tick of PacMan with ten times the cells: " << cost_on_board({67, 60}, 0) / usual
            << " x; with ten times the ghosts: " << cost_on_board({21, 19}, 36) / usual << " x\n";
}
