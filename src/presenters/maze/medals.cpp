#include "presenters/maze/medals.hpp"

#include "catalog/maze/kind.hpp"
#include "games/maze/solver.hpp"
#include "ui/medals.hpp"

namespace gridcade::maze {
namespace {

screens::DailyRank rank_of_win(const screens::Benchmarks& solvers_steps, std::int64_t result) {
  const std::int64_t steps = std::max<std::int64_t>(-result / step_weight, 1);
  const std::int64_t goal = solvers_steps.front() > 0 ? solvers_steps.front() : steps + 1;
  const Medal medal = medal_for(steps, goal);
  return {screens::squares_for(static_cast<float>(goal) / static_cast<float>(steps)), ui::note_of(medal).text,
          ui::picture_of(medal), meter_of_win(steps, goal)};
}

}  // namespace

Job<screens::Benchmarks> measure_maze(const AnyState& start, Seed /*seed*/) {
  return [solver = std::make_shared<Solver>(start.as<State>())]() -> std::optional<screens::Benchmarks> {
    constexpr std::int64_t work_at_once = 50'000;
    if (solver->advance(work_at_once)) return std::nullopt;
    return screens::Benchmarks{solver->solution().verdict == Verdict::solved ? solver->solution().steps : 0};
  };
}

ui::Meter meter_of_win(std::int64_t steps, std::int64_t solvers_steps) {
  const Medal medal = medal_for(steps, solvers_steps);
  if (medal == Medal::gold)
    return {translate(steps < solvers_steps ? N_("You have beaten the solver.") : N_("A perfect route!")), 1, ""};
  const std::int64_t for_silver = steps_for_silver(solvers_steps);
  return {medal == Medal::silver
              ? translate_plural("{0} step fewer for gold", "{0} steps fewer for gold", steps - solvers_steps)
              : translate_plural("{0} step fewer for silver", "{0} steps fewer for silver", steps - for_silver),
          static_cast<float>(solvers_steps) / static_cast<float>(steps),
          translate_plural("With these ghosts, {0} step wins gold, and {1} silver.",
                           "With these ghosts, {0} steps win gold, and {1} silver.", solvers_steps,
                           {solvers_steps, for_silver})};
}

screens::DailyOffer daily_offer(const DailySeries& /*series*/) {
  constexpr view::Emblem key{{"M8 11a5 5 0 0 0 0 10 5 5 0 0 0 0-10M12 12l9-9M17 7l3 3"}, view::palette::cyan};
  return {key, measure_maze, rank_of_win};
}

}  // namespace gridcade::maze
