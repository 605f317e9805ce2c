#include "exercises/maze/maps.hpp"

#include "catalog/maze/kind.hpp"
#include "formats/maze/map.hpp"
#include "games/maze/generator.hpp"
#include "games/maze/par.hpp"
#include "games/maze/solver.hpp"

namespace gridcade::exercises {
namespace {

using maze::Map;

Setup by_turns(const Map& map, Seed seed, maze::Speed speed = maze::Speed::normal) {
  Setup setup;
  setup.seed = seed;
  setup.files = {write_maze_map(map)};
  setup.choose(maze::mode_option, std::to_underlying(maze::Mode::turns));
  setup.choose(maze::speed_option, std::to_underlying(speed));
  return setup;
}

maze::State start_of(const Setup& setup) { return maze::kind().start(setup)->value.as<maze::State>(); }

/// The first of a seed's candidates that is made.
Setup first_that_suits(Seed seed, std::optional<Setup> (*make)(Seed candidate)) {
  for (int attempt = 0;; ++attempt) {
    if (std::optional<Setup> setup = make(seed_for_level(seed, attempt))) return std::move(*setup);
  }
}

/// With no ghost and no key, and the target as far from the start as it can be.
Map far_target_map(Seed seed, GridSize size) {
  Map map = maze::generate_map(seed, size);
  map.ghosts.clear();
  map.keys.clear();
  const Paths paths = paths_of(map);
  DistanceField field(size);
  field.aim_at(map.start);
  Cell& target = map.targets.front();
  for (const Cell cell : size) {
    if (map.open.has(cell) && field.distance(paths, cell) > field.distance(paths, target)) target = cell;
  }
  return map;
}

/// Whether a player who ignores the ghosts and goes for the nearest key is caught, where a careful one wins.
bool needs_care(const Setup& setup) {
  const maze::State start = start_of(setup);
  maze::State state = start;
  const Map& map = start.maze->map();
  std::vector<Cell> goals = greedy_route(*start.maze, map.start, start.keys).keys;
  goals.push_back(map.targets.front());
  for (const Cell goal : goals) {
    const Command walk{&maze::goto_verb, {goal.row + 1, goal.col + 1}};
    state = step(std::move(state), {&walk, 1});
    while (!is_over(state.status) && !awaits_command(state)) state = step(std::move(state), {});
  }
  return state.status == Status::lost && solvers_steps(start);
}

}  // namespace

std::optional<int> solvers_steps(const maze::State& start) {
  maze::Solver solver(start, {.to_find_a_win = 300'000, .to_improve_it = 300'000});
  while (solver.advance(100'000)) continue;
  return solver.solution().verdict == maze::Verdict::solved ? std::optional(solver.solution().steps) : std::nullopt;
}

Setup one_step_maze(Seed seed) {
  constexpr GridSize size{3, 3};
  Map map{.size = size, .open = CellSet(size), .start = {1, 1}};
  for (const Cell cell : size) map.open.add(cell);
  // The fixed games have three of the ways, and every fresh one has the fourth.
  map.targets = {map.start +
                 all_directions[std::min<std::size_t>(std::to_underlying(seed), all_directions.size() - 1)]};
  return by_turns(map, seed);
}

Setup corridor_maze(Seed seed) {
  Map map = far_target_map(seed, {9, 13});
  const maze::Maze whole(map);
  map.open = CellSet(map.size);
  for (const Cell cell : cells_of(par_of(whole), whole)) map.open.add(cell);
  return by_turns(map, seed);
}

Setup empty_maze(Seed seed) { return by_turns(far_target_map(seed, {11, 15}), seed); }

Setup keys_maze(Seed seed) {
  return first_that_suits(seed, [](Seed candidate) {
    Map map = maze::generate_map(candidate, {13, 19});
    map.ghosts.clear();
    Setup setup = by_turns(map, candidate);
    const maze::State start = start_of(setup);
    const int detour = greedy_route(*start.maze, map.start, start.keys).steps - par_of(*start.maze).steps;
    return detour >= nearest_key_detour ? std::optional(std::move(setup)) : std::nullopt;
  });
}

Setup wanderer_maze(Seed seed) {
  return first_that_suits(seed, [](Seed candidate) {
    Setup setup = by_turns(maze::generate_map(candidate, {9, 13}), candidate, maze::Speed::hard);
    return needs_care(setup) ? std::optional(std::move(setup)) : std::nullopt;
  });
}

Setup hunter_maze(Seed seed) {
  return first_that_suits(seed, [](Seed candidate) {
    // Only a map's third ghost is a hunter, so two more are walled in above the maze.
    const Map inner = maze::generate_map(candidate, {9, 13});
    const auto lowered = [](Cell cell) { return Cell{cell.row + 2, cell.col}; };
    const GridSize size{inner.size.rows + 2, inner.size.cols};
    Map map{.size = size, .open = CellSet(size), .start = lowered(inner.start)};
    for (const Cell cell : inner.size) {
      if (inner.open.has(cell)) map.open.add(lowered(cell));
    }
    map.ghosts = {{0, 0}, {0, size.cols - 1}, lowered(inner.ghosts.front())};
    for (const Cell ghost : map.ghosts) map.open.add(ghost);
    for (const Cell key : inner.keys) map.keys.push_back(lowered(key));
    map.targets = {lowered(inner.targets.front())};
    Setup setup = by_turns(map, candidate, maze::Speed::easy);
    return needs_care(setup) ? std::optional(std::move(setup)) : std::nullopt;
  });
}

}  // namespace gridcade::exercises
