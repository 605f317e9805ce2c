// How hard each map of Key Maze's tour is, and what the solver makes of it.
#include <chrono>
#include <cstdio>
#include <deque>

#include "catalog/maze/chapters.hpp"
#include "games/maze/bots.hpp"
#include "games/maze/solver.hpp"

namespace gridcade::maze {
namespace {

constexpr Seed solvers_seed{11};

/// The smart bot with a person's faults. It sees the ghosts where they were 200 ms ago, and hesitates for the time of a
/// step before one decision in ten. It gives up after three minutes.
bool wins_with_faults(State state, Seed seed) {
  constexpr std::size_t reaction_ticks = 12;
  SmartBot bot(seed);
  Random random(seed, Stream::effects);
  std::deque<std::vector<Ghost>> seen;
  for (Tick hesitates_until = 0; !is_over(state.status) && state.tick < 180 * ticks_per_second;) {
    seen.push_back(state.ghosts);
    if (seen.size() > reaction_ticks + 1) seen.pop_front();
    const bool is_due = is_player_ready(state) && state.tick >= hesitates_until;
    std::optional<Command> command;
    if (is_due && random.below(10) == 0) {
      hesitates_until = state.tick + player_step_ticks;
    } else if (is_due) {
      State as_seen = state;
      as_seen.ghosts = seen.front();
      command = bot(as_seen);
    }
    state = step(std::move(state), commands_of(command));
  }
  return state.status == Status::won;
}

/// Of its attempts with 400 seeds, in the usual mode and at the usual speed.
std::uint32_t percent_lost(const std::shared_ptr<const Maze>& maze) {
  constexpr std::uint32_t seeds = 400;
  std::uint32_t lost = 0;
  for (std::uint32_t seed = 0; seed < seeds; ++seed)
    lost += wins_with_faults(new_game(maze, Seed{seed}, Mode::stand, Speed::normal), Seed{seed}) ? 0U : 1U;
  return 100 * lost / seeds;
}

void print_row(const TourStop& stop) {
  Setup setup = built_in_setup(kind(), stop.map());
  setup.seed = solvers_seed;
  tour_plan.set_up(stop.map(), setup);
  const State start = kind().start(setup)->value.as<State>();
  const auto before = std::chrono::steady_clock::now();
  const Solution found = solve(start);
  const auto time = std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - before);
  const std::string difficulty =
      stop.seed ? format("{} turns", {found.commands.size()}) : format("{}% lost", {percent_lost(start.maze)});
  std::puts(format("  {} {}: {}; par {}; the solver has {} steps{}, in {} ms",
                   {stop.level, title_of(kind().built_in[stop.map()]), difficulty, par_of(*start.maze).steps,
                    found.steps, found.is_optimal ? ", proved" : "", time.count()})
                .c_str());
}

}  // namespace
}  // namespace gridcade::maze

int main() {
  using namespace gridcade::maze;
  for (std::size_t chapter = 0; chapter < chapters.size(); ++chapter) {
    std::puts(translate(chapters[chapter].title).c_str());
    for (const gridcade::TourStop& stop : tour_plan.stops_in(chapter)) print_row(stop);
  }
}
