#include <deque>
#include <set>

#include "allocations.hpp"
#include "catalog/maze/kind.hpp"
#include "games/maze/bots.hpp"
#include "games/maze/par.hpp"
#include "maze/play.hpp"

namespace gridcade::maze {
namespace {

void tick_with(State& state, auto& bot) {
  const std::optional<Command> command = bot(state);
  state = step(std::move(state), commands_of(command));
}

bool stepped_lawfully(const Map& map, Cell from, Cell to) {
  return map.size.contains(to) && map.open.has(to) && std::abs(from.row - to.row) + std::abs(from.col - to.col) <= 1;
}

/// The first property that a tick breaks.
std::string fault_of(const State& before, const State& after) {
  const Map& map = after.maze->map();
  const Cell player = after.player.cell;
  if (!stepped_lawfully(map, before.player.cell, player)) return "the player jumped or entered a wall";
  const bool stepped = player != before.player.cell;
  if (after.player.steps != before.player.steps + (stepped ? 1 : 0)) return "the steps do not add up";
  if (stepped && before.player.steps > 0 && before.tick - before.player.stepped_on < 10) return "the player hurried";
  bool met = false;
  for (std::size_t id = 0; id < after.ghosts.size(); ++id) {
    if (!stepped_lawfully(map, before.ghosts[id].cell, after.ghosts[id].cell))
      return "a ghost jumped or entered a wall";
    met = met || player == before.ghosts[id].cell || player == after.ghosts[id].cell;
  }
  if (met != (after.status == Status::lost)) return "a meeting was missed or made up";
  const auto keys = std::ranges::count_if(map.keys, [&](Cell key) { return after.keys.has(key); });
  if (keys != after.keys_left || (!met && after.keys.has(player))) return "the keys do not add up";
  const bool arrived = !met && keys == 0 && std::ranges::count(map.targets, player) > 0;
  return arrived == (after.status == Status::won) ? "none" : "a win was missed or made up";
}

TEST_CASE("in every mode nobody jumps or enters a wall, and every meeting and win is noticed, with no allocation") {
  std::set<Status> endings;
  for (std::uint32_t seed = 0; seed < 270; ++seed) {
    const std::string map = wild_map(seed, static_cast<int>(seed % 4));
    CAPTURE(map);
    State state = game_on(map, static_cast<Mode>(seed % 3), static_cast<Speed>(seed / 3 % 3), seed);
    const Bot bot = make_bot(seed % 2 == 0 ? BotKind::random : BotKind::smart, Seed{seed});
    std::string fault = "none";
    while (fault == "none" && !is_over(state.status) && state.tick < 600) {
      const State before = state;
      const std::optional<Command> command = bot(AnyState(state));
      const std::size_t allocations = test::allocations_so_far();
      state = step(std::move(state), commands_of(command));
      fault = test::allocations_so_far() == allocations ? fault_of(before, state) : "the step allocated";
    }
    CHECK(fault == "none");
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

TEST_CASE("there are twelve clean maps, one of them 15 by 15, and the smart bot wins each at normal speed") {
  REQUIRE(kind().built_in.size() == 12);
  bool has_15_by_15 = false;
  for (const BuiltIn& map : kind().built_in) {
    CAPTURE(std::string(map.title));
    CHECK(read_maze_map(map.files[0])->warnings.empty());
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
