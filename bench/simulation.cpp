// How much faster than real time the rules run: the smart bot's games are recorded, then played again by the clock.
#include <algorithm>
#include <chrono>
#include <iostream>
#include <vector>

#include "catalog/arcade/kind.hpp"
#include "timeline/timeline.hpp"

namespace gridcade {
namespace {

Timeline record(Seed seed) {
  Setup setup = built_in_setup(arcade::kind());
  setup.seed = seed;
  Timeline timeline(arcade::kind().start(setup)->value);
  for (const Bot bot = arcade::make_bot(BotKind::smart, seed); !timeline.now().is_last();) {
    const std::optional<Command> command = bot(timeline.now());
    timeline.play(commands_of(command));
  }
  return timeline;
}

double times_real_time(const std::vector<Timeline>& games) {
  const auto began = std::chrono::steady_clock::now();
  double ticks = 0;
  for (const Timeline& game : games) {
    AnyState state = game.start();
    for (auto next = game.commands().begin(); !state.is_last();) {
      const bool due = next != game.commands().end() && next->tick == state.tick();
      state.advance(due ? Commands(&next++->command, 1) : Commands());
    }
    ticks += state.tick();
  }
  return ticks / ticks_per_second / std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

}  // namespace
}  // namespace gridcade

int main() {
  using namespace gridcade;
  std::vector<Timeline> games;
  games.reserve(50);
  for (std::uint32_t seed = 0; seed < 50; ++seed) games.push_back(record(Seed{seed}));
  std::array<double, 5> runs{};
  std::ranges::generate(runs, [&] { return times_real_time(games); });
  std::ranges::sort(runs);
  std::cout << "Native simulation of the arcade: " << static_cast<int>(runs[2]) << " x real time\n";
}
