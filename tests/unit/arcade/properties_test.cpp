// What must hold on every tick of every game. The checks work from positions alone, not from the rules' own helpers.
#include <cstdlib>
#include <string>

#include "allocations.hpp"
#include "arcade/play.hpp"
#include "games/arcade/bots.hpp"

namespace gridcade::arcade {
namespace {

/// With dead ends, open rooms, tunnels both ways, stray doors and ghosts anywhere.
std::string wild_map(std::uint32_t seed) {
  Random random(Seed{seed}, Stream::effects);
  for (;;) {
    const int rows = 1 + random.below(9);
    const int cols = 2 + random.below(12);
    const int start = random.below(rows * cols);
    std::string map;
    for (int index = 0; index < rows * cols; ++index) {
      constexpr std::string_view symbols = "%%%%%%...........oo-GG";
      map += index == start ? 'P' : symbols[static_cast<std::size_t>(random.below(symbols.size()))];
      if (index % cols == cols - 1) map += '\n';
    }
    if (read_arcade_map(map)) return map;
  }
}

/// The shortest way from `from` to `to` on a ring of cells.
int offset(int from, int to, int cells) {
  const int ring = cells * units_per_cell;
  return ((to - from) % ring + ring + ring / 2) % ring - ring / 2;
}

Position offset(const State& state, Position from, Position to) {
  return {offset(from.x, to.x, state.board().size().cols), offset(from.y, to.y, state.board().size().rows)};
}

bool is_on_open_ground(const State& state, const Motion& motion, bool may_use_door) {
  const Position place = place_of(state, motion);
  if (place.x % units_per_cell != 0 && place.y % units_per_cell != 0) return false;
  const Grid<Tile>& tiles = state.board().map().tiles;
  return std::ranges::all_of(std::array{0, units_per_cell - 1}, [&](int reach) {
    const auto index = [&](int units, int cells) {
      return (units + reach + cells * units_per_cell) / units_per_cell % cells;
    };
    const Tile tile = tiles[{index(place.y, tiles.size().rows), index(place.x, tiles.size().cols)}];
    return tile != Tile::wall && (may_use_door || tile != Tile::door);
  });
}

bool is_out(const Ghost& ghost) { return mode_of(ghost) != Mode::house && mode_of(ghost) != Mode::eaten; }

/// Follows one game, and names the first property that it breaks.
class Auditor {
 public:
  const char* audit(const State& before, const State& after) {
    if (!is_on_open_ground(after, after.player.motion, false)) return "the player is in a wall";
    const bool played = after.status != Status::ready && before.level == after.level;
    if (played) count_food(before, after);
    for (std::size_t id = 0; id < after.ghosts.size(); ++id) {
      const Ghost& ghost = after.ghosts[id];
      if (!is_on_open_ground(after, ghost.motion, !is_out(ghost))) return "a ghost is in a wall";
      if (const char* fault = played ? audit_ghost(before, after, id) : nullptr) return fault;
    }
    return after.score == score_ ? nullptr : "the score does not add up";
  }

  int ghosts_eaten = 0;

 private:
  void count_food(const State& before, const State& after) {
    before.food.for_each_difference(after.food, [&](Cell cell) {
      const bool pellet = after.board().map().tiles[cell] == Tile::pellet;
      score_ += pellet ? 50 : 10;
      if (pellet) next_ghost_ = 200;
    });
  }

  const char* audit_ghost(const State& before, const State& after, std::size_t id) {
    const Ghost& was = before.ghosts[id];
    const Ghost& is = after.ghosts[id];
    if (mode_of(was) != Mode::eaten && mode_of(is) == Mode::eaten) {
      score_ += next_ghost_;
      next_ghost_ = std::min(next_ghost_ * 2, 1600);
      ++ghosts_eaten;
    }
    const bool turned_back = is_out(was) && is_out(is) && is.motion.heading == opposite(was.motion.heading);
    if (turned_back && after.board().corridors().exits(is.motion.cell).size() > 1) return "a ghost turned back";
    if (after.status != Status::playing || mode_of(is) == Mode::eaten || mode_of(was) == Mode::eaten) return nullptr;

    const Position old_gap = offset(after, player_at(before), place_of(before, was.motion));
    const Position gap = offset(after, player_at(after), place_of(after, is.motion));
    const auto squared = [](std::int64_t units) { return units * units; };
    if (squared(gap.x) + squared(gap.y) < squared(1440)) return "a contact was missed";
    // To pass through, the gap would have to jump across the whole circle of contact.
    const Position jump = offset(after, old_gap, gap);
    return squared(jump.x) + squared(jump.y) < squared(1440) ? nullptr : "a figure jumped";
  }

  std::int64_t score_ = 0;
  int next_ghost_ = 200;
};

void tick_with(State& state, auto& bot) {
  const std::optional<Command> command = bot(state);
  state = step(std::move(state), commands_of(command));
}

/// Returns how many ghosts were eaten.
int audit_game(State state, auto bot, Tick ticks) {
  Auditor auditor;
  const char* fault = nullptr;
  for (State before; fault == nullptr && state.tick < ticks && !is_over(state.status);) {
    before = state;
    tick_with(state, bot);
    fault = auditor.audit(before, state);
  }
  CAPTURE(state.tick);
  CHECK(std::string(fault == nullptr ? "" : fault) == "");  // NOLINT(readability-container-size-empty): shows the fault
  return auditor.ghosts_eaten;
}

TEST_CASE("on the built-in boards no ghost turns back, nobody enters a wall or another, and the score adds up") {
  int ghosts_eaten = 0;
  for (std::uint32_t seed = 0; seed < 45; ++seed) {
    CAPTURE(seed);
    const State start = built_in_game(seed, 1 + static_cast<int>(seed % 15));
    ghosts_eaten += audit_game(start, RandomBot(Seed{seed}), 4000) + audit_game(start, SmartBot(Seed{seed}), 6000);
  }
  CHECK(ghosts_eaten > 100);
}

TEST_CASE("the same holds on wild maps") {
  int ghosts_eaten = 0;
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    const std::string map = wild_map(seed);
    CAPTURE(map);
    const State start = game_on(map, seed, 1 + static_cast<int>(seed % 15));
    ghosts_eaten += audit_game(start, RandomBot(Seed{seed}), 1000) + audit_game(start, SmartBot(Seed{seed}), 1000);
  }
  CHECK(ghosts_eaten > 100);
}

TEST_CASE("the smart bot clears level 1 on most seeds") {
  int cleared = 0;
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    State state = built_in_game(seed);
    for (SmartBot bot(Seed{seed}); state.level == 1 && !is_over(state.status) && state.tick < 20000;)
      tick_with(state, bot);
    cleared += state.level - 1;
  }
  CHECK(cleared >= 18);
}

TEST_CASE("a tick allocates nothing, through pellets, deaths and new levels") {
  const std::size_t at_first = test::allocations_so_far();
  AnyState state(built_in_game(1, 10));
  REQUIRE(test::allocations_so_far() > at_first);
  AnyState before = state;
  SmartBot bot(Seed{1});
  std::size_t allocations = 0;
  while (!state.is_last()) {
    const std::optional<Command> command = bot(state.as<State>());
    const std::size_t count = test::allocations_so_far();
    before = state;
    state.advance(commands_of(command));
    allocations += test::allocations_so_far() - count;
  }
  CHECK(state.as<State>().level > 10);
  CHECK(allocations == 0);
}

}  // namespace
}  // namespace gridcade::arcade
