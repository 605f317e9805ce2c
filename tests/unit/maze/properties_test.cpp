#include <deque>
#include <set>

#include "allocations.hpp"
#include "catalog/maze/kind.hpp"
#include "games/maze/bots.hpp"
#include "games/maze/par.hpp"
#include "maze/invariants.hpp"
#include "maze/play.hpp"
#include "maze/wild_map.hpp"

namespace gridcade::maze {
namespace {

void tick_with(State& state, auto& bot) {
  const std::optional<Command> command = bot(state);
  state = step(std::move(state), commands_of(command));
}

TEST_CASE("in every mode nobody jumps or enters a wall, and every meeting and win is noticed, with no allocation") {
  std::set<Status> endings;
  for (std::uint32_t seed = 0; seed < 340; ++seed) {
    const std::string map = wild_map(seed, static_cast<int>(seed % 4));
    CAPTURE(map);
    State state = game_on(map, static_cast<Mode>(seed % 3), static_cast<Speed>(seed / 3 % 3), seed);
    state.is_immortal = seed % 5 == 4;
    const Bot bot =
        tool_parts().make_bot(seed % 2 == 0 ? BotKind::random : BotKind::smart, Seed{seed}, PlayerId::first);
    const char* fault = nullptr;
    while (fault == nullptr && !is_over(state.status) && state.tick < 600) {
      const State before = state;
      const std::optional<Command> command = bot(AnyState(state));
      const std::size_t allocations = test::allocations_so_far();
      state = step(std::move(state), commands_of(command));
      fault = test::allocations_so_far() == allocations ? fault_of(before, state) : "the step allocated";
    }
    CHECK_MESSAGE(fault == nullptr, doctest::String(fault));
    endings.insert(state.status);
  }
  CHECK(endings.contains(Status::won));
  CHECK(endings.contains(Status::lost));
}

/// Another method than the product's: a search over pairs of a cell and the keys in hand.
int par_by_search(const Maze& maze) {
  const std::vector<Cell>& keys = maze.map().keys;
  std::set<std::pair<Cell, unsigned>> seen;
  for (std::deque queue{std::tuple{maze.map().start, 0U, 0}};; queue.pop_front()) {
    auto [cell, held, steps] = queue.front();
    if (const auto key = std::ranges::find(keys, cell); key != keys.end()) held |= 1U << (key - keys.begin());
    if (held + 1 == 1U << keys.size() && maze.is_target(cell)) return steps;
    if (!seen.emplace(cell, held).second) continue;
    for (const Direction way : maze.paths().exits(cell)) queue.emplace_back(cell + way, held, steps + 1);
  }
}

TEST_CASE("par is the fewest steps that win") {
  for (std::uint32_t seed = 0; seed < 70; ++seed) {
    const State state = game_on(wild_map(seed, static_cast<int>(seed % 7)));
    CHECK(par_of(*state.maze).steps == par_by_search(*state.maze));
  }
}

TEST_CASE("par's route is a walk of that many steps, from the start over every key to a target") {
  for (std::uint32_t seed = 0; seed < 24; ++seed) {
    const State state = game_on(wild_map(seed, static_cast<int>(seed < 16 ? seed % 8 : seed + 8)));
    const Maze& maze = *state.maze;
    for (const Par& par : {par_of(maze), greedy_route(maze, maze.map().start, state.keys)}) {
      const std::vector<Cell> cells = cells_of(par, maze);
      const auto is_no_step = [&](Cell from, Cell to) { return from == to || !stepped_lawfully(maze.map(), from, to); };
      const auto is_visited = [&](Cell key) { return std::ranges::count(cells, key) > 0; };
      CHECK(std::ssize(cells) == par.steps + 1);
      CHECK(std::ranges::adjacent_find(cells, is_no_step) == cells.end());
      CHECK((cells.front() == maze.map().start && std::ranges::all_of(maze.map().keys, is_visited) &&
             maze.is_target(cells.back())));
    }
  }
}

TEST_CASE("an endless game's maze follows from the seed and the depth, and grows up to depth 17") {
  const auto map_at = [](int depth, std::uint32_t seed = 0) {
    Setup setup;
    setup.seed = Seed{seed};
    setup.choose(depth_option, depth);
    const AnyState start = kind().start(setup)->value;
    CHECK((start.as<State>().depth == depth && kind().clean_files(start).empty()));
    return start.as<State>().maze->map();
  };
  CHECK(map_at(1).size == GridSize{7, 11});
  for (int depth = 1; depth < 17; ++depth) CHECK(map_at(depth + 1).size.area() > map_at(depth).size.area());
  CHECK(map_at(1'000'000).size == map_at(17).size);
  CHECK((map_at(18) == map_at(18) && map_at(18) != map_at(19) && map_at(18) != map_at(18, 1)));
}

TEST_CASE("par is exact up to 16 keys, and a good route above that, on a large map too") {
  const auto par_on = [](std::size_t keys, int more_rows) {
    // Going for the nearest key first would be a mistake here.
    std::string map = "K.SK" + std::string(keys - 2, 'K') + "T\n";
    for (int row = 0; row < more_rows; ++row) map += std::string(keys + 3, '.') + "\n";
    const Par par = par_of(*game_on(map).maze);
    return std::pair{par.steps, par.exact};
  };
  CHECK(par_on(16, 0) == std::pair{20, true});
  CHECK(par_on(17, 0) == std::pair{21, false});
  CHECK(par_on(200, 130) == std::pair{199 + 201 + 202, false});
}

TEST_CASE("the built-in maps are clean, one is 15 by 15, and the smart bot wins each of the first twelve") {
  REQUIRE(kind().built_in.size() == 36);
  bool has_15_by_15 = false;
  for (const BuiltIn& map : kind().built_in) {
    CAPTURE(title_of(map));
    CHECK(check_maze_map(map.files[0])->warnings.empty());
    if (&map - kind().built_in.data() >= 12) continue;
    bool won = false;
    for (std::uint32_t seed = 0; seed < 10 && !won; ++seed) {
      State state = game_on(map.files[0], Mode::stand, Speed::normal, seed);
      for (SmartBot bot(Seed{seed}); !is_over(state.status) && state.tick < 20000;) tick_with(state, bot);
      won = state.status == Status::won;
      has_15_by_15 = has_15_by_15 || state.maze->size() == GridSize{15, 15};
    }
    CHECK(won);
  }
  CHECK(has_15_by_15);
}

}  // namespace
}  // namespace gridcade::maze
