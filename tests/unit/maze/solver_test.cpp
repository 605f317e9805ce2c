#include "games/maze/solver.hpp"

#include <map>
#include <set>

#include "catalog/maze/chapters.hpp"
#include "catalog/medal.hpp"
#include "games/maze/unwinnable.hpp"
#include "maze/play.hpp"
#include "maze/wild_map.hpp"

namespace gridcade::maze {
namespace {

State after_playing(const Solution& solution, State state) {
  for (const TimedCommand& each : solution.commands) {
    idle(state, each.tick - state.tick);
    give(state, each.command);
  }
  return state;
}

/// Another method than the product's: it tries each command on each single tick, up to the horizon.
std::optional<int> fewest_steps_by_force(const State& start, Tick horizon) {
  std::optional<int> fewest;
  std::map<Hash, State> states{{{}, start}};
  for (Tick tick = 0; tick < horizon; ++tick) {
    std::map<Hash, State> next;
    for (const auto& [position, state] : states) {
      std::vector<std::optional<Command>> choices{Command{&wait_verb}};
      for (const Direction way : state.maze->paths().exits(state.player.cell)) choices.emplace_back(steer(way));
      if (!is_player_ready(state)) choices = {std::nullopt};
      for (const std::optional<Command>& command : choices) {
        const State after = step(state, commands_of(command));
        if (after.status == Status::won) fewest = std::min(fewest.value_or(after.player.steps), after.player.steps);
        if (is_over(after.status)) continue;
        State& kept = next.try_emplace(position_hash(after), after).first->second;
        if (after.player.steps < kept.player.steps) kept = after;
      }
    }
    states = std::move(next);
  }
  return fewest;
}

TEST_CASE("a solution wins in the real game, and no timing of the keys beats what the solver has proved") {
  std::set<Verdict> verdicts;
  int detours = 0;
  for (std::uint32_t seed = 0; seed < 150; ++seed) {
    const std::string map = wild_map(seed, static_cast<int>(seed % 3));
    CAPTURE(map);
    const State start = game_on(map, static_cast<Mode>(seed / 3 % 3), static_cast<Speed>(seed / 9 % 3), seed);
    const Solution found = solve(start, {.to_find_a_win = 50'000, .to_improve_it = 20'000});
    verdicts.insert(found.verdict);
    if (found.verdict == Verdict::solved) {
      const State end = after_playing(found, start);
      CHECK(std::pair(end.status, end.player.steps) == std::pair(Status::won, found.steps));
    }
    // A win in par needs no second opinion.
    const bool is_detour = found.is_optimal && found.steps > par_of(*start.maze).steps;
    detours += is_detour ? 1 : 0;
    if (is_detour) CHECK(fewest_steps_by_force(start, 150).value_or(found.steps) >= found.steps);
    if (found.verdict == Verdict::impossible) CHECK(!fewest_steps_by_force(start, 150));
  }
  CHECK(verdicts.contains(Verdict::impossible));
  CHECK(detours > 0);
}

TEST_CASE("the solver tells a proof from a budget that has run out, and may start in the middle of a step") {
  const char* const lure = "5 7\nGXX...X\nXXX.X.X\nS....GK\nXX.XXXX\nXXTXXXX";
  State state = game_on(lure, Mode::turns);
  CHECK(solve(state, {.to_find_a_win = 100}).verdict == Verdict::unknown);
  const State harmless = game_on("1 5\nS.K.T", Mode::turns);
  REQUIRE(solve(harmless, {.to_find_a_win = 1}).verdict == Verdict::unknown);
  CHECK(after_playing(solve_or_ask_bot(harmless, {.to_find_a_win = 1}), harmless).status == Status::won);
  CHECK(solve(state, {.bytes = 1}).verdict != Verdict::impossible);
  const Solution whole = solve(state);
  CHECK(std::pair(whole.is_optimal, whole.steps) == std::pair(true, 16));
  CHECK(fewest_steps_by_force(state, 170) == 16);
  give(state, whole.commands.front().command, 3);
  CHECK(after_playing(solve(state), state).player.steps == 16);
  CHECK(solve(after_playing(whole, game_on(lure, Mode::turns))).commands.empty());
}

TEST_CASE("with more keys than par can order, a win is found but is not called the fewest") {
  const State start = game_on("3 9\nSKKKKKKKK\nK.......K\nKKKKKKKKT");
  const Solution found = solve(start, {.to_improve_it = 10'000});
  CHECK(after_playing(found, start).status == Status::won);
  CHECK(!found.is_optimal);
}

TEST_CASE("a map is called unwinnable only if no seed, mode or speed could win it") {
  const auto ghost_in = [](const char* map) { return unbeatable_ghost(*game_on(map).maze); };
  CHECK(ghost_in("1 5\nS.G.T") == Cell{0, 2});
  // A wanderer can be passed at a side way, but a hunter follows the player into it.
  CHECK(!ghost_in("2 7\nS...G.T\nXX.XXXX"));
  CHECK(ghost_in("4 7\nGXGXXXX\nXXXXXXX\nS...G.T\nXX.XXXX") == Cell{2, 4});
  CHECK(!ghost_in("1 5\nST..G"));
  CHECK(!ghost_in("1 5\nS.TXG"));
  State immortal = game_on("1 5\nS.G.T");
  immortal.is_immortal = true;
  CHECK(solve(immortal).steps == 4);

  const Reading<Map> checked = check_maze_map("A title\n1 5\n S.G.T");
  CHECK(checked.value().warnings.at(0).place == FilePlace{3, 4});
  CHECK(read_maze_map("1 5\nS.G.T").value().warnings.empty());
}

TEST_CASE("the tour has each built-in map once, and each can be won") {
  std::set<std::size_t> maps;
  for (std::size_t chapter = 0; chapter < chapters.size(); ++chapter) {
    for (const TourStop& stop : tour_plan.stops_in(chapter)) {
      CAPTURE(stop.level);
      maps.insert(stop.map());
      CHECK(tour_plan.chapter_of(stop.map()) == chapter);
      Setup setup = built_in_setup(kind(), stop.map());
      setup.seed = Seed{11};
      tour_plan.set_up(stop.map(), setup);
      const State start = kind().start(setup).value().value.as<State>();
      CHECK((start.mode == Mode::turns) == stop.seed.has_value());
      CHECK(after_playing(solve(start, {.to_improve_it = 0}), start).status == Status::won);
    }
  }
  CHECK(maps.size() == kind().built_in.size());
  CHECK(tour_plan.stops.size() == maps.size());
}

TEST_CASE("gold is the solver's steps or fewer, and silver a quarter more") {
  CHECK(medal_for(19, 20) == Medal::gold);
  CHECK(medal_for(20, 20) == Medal::gold);
  CHECK(medal_for(26, 20) == Medal::silver);
  CHECK(medal_for(27, 20) == Medal::bronze);
  CHECK(medal_for(8, 6) == Medal::silver);
}

}  // namespace
}  // namespace gridcade::maze
