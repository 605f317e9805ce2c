#include "arcade/play.hpp"
#include "arcade/variant_invariants.hpp"
#include "games/arcade/rush/bot.hpp"

namespace gridcade::arcade {
namespace {

void tick(Rush& state, std::optional<Direction> way = std::nullopt) {
  const std::optional<Command> command = way.transform(steer);
  state = step(std::move(state), commands_of(command));
}

bool has_happened(const Rush& state, Happening what) {
  return std::ranges::count(state.events, what, &Event::what) > 0;
}

/// On a board of the test's own, which is set into the top left of a Rush-sized one. `z` is a sleeper.
Rush rush_on(std::initializer_list<std::string_view> rows) {
  Rush state = new_rush(Seed{1});
  Map map{Grid<Tile>(rush_size, Tile::wall), {}, {}};
  state.sleepers = CellSet(rush_size);
  for (int row = 1; const std::string_view text : rows) {
    for (int col = 1; const char symbol : text) {
      const Cell cell{row, col++};
      if (symbol != '%') map.tiles[cell] = symbol == 'o' ? Tile::pellet : Tile::floor;
      if (symbol == '.') map.tiles[cell] = Tile::dot;
      if (symbol == 'P') map.start = cell;
      if (symbol == 'z') state.sleepers.add(cell);
    }
    ++row;
  }
  auto course = std::make_shared<Course>();
  course->emplace_back(std::move(map));
  static_cast<State&>(state) = new_game(std::move(course), Seed{1}, level_for(1), state.terms);
  return state;
}

void run_until(Rush& state, auto condition) {
  for (int ticks = 0; !condition() && ticks < 2000; ++ticks) tick(state);
  REQUIRE(condition());
}

TEST_CASE("a half is connected by itself, has no dead end, and keeps open every cell that somebody is on") {
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Random random(Seed{seed}, Stream::effects);
    Map map = new_rush(Seed{seed}).board().map();
    CellSet occupied(rush_size);
    std::vector<Cell> taken;
    for (const Cell cell : rush_size) {
      if (map.tiles[cell] == Tile::wall || random.below(30) != 0) continue;
      occupied.add(cell);
      taken.push_back(cell);
    }
    const Side side = random.one_of(both_sides);
    const Grid<Tile> before = map.tiles;
    CellSet sleepers(rush_size);
    build_half({side, Seed{seed}, random.below(rush_ticks), &occupied}, map.tiles, sleepers);
    const char* const fault = fault_in_half(map, side);
    REQUIRE_MESSAGE(fault == nullptr, std::string(fault));
    CHECK(std::ranges::none_of(taken, [&](Cell cell) { return map.tiles[cell] == Tile::wall; }));
    CHECK(map.tiles != before);
    int changed_elsewhere = 0;
    for (const Cell cell : rush_size)
      changed_elsewhere += !is_on(side, cell) && map.tiles[cell] != before[cell] ? 1 : 0;
    CHECK(changed_elsewhere == 0);
  }
}

TEST_CASE("a half has its pellet and four sleepers, even if its first trail passes no side corridor") {
  for (const std::uint32_t seed : {1331U, 1615U}) {
    CAPTURE(seed);
    Map map = new_rush(Seed{seed}).board().map();
    const CellSet occupied(rush_size);
    CellSet sleepers(rush_size);
    build_half({Side::left, Seed{seed}, 5000, &occupied}, map.tiles, sleepers);
    CHECK(fault_in_half(map, Side::left) == nullptr);
    int count = 0;
    for (const Cell cell : rush_size) count += sleepers.has(cell) ? 1 : 0;
    CHECK(count >= 4);
  }
}

TEST_CASE("a half has all its dots, even if its first trail goes round a loop") {
  CHECK(fault_in_half(new_rush(Seed{3'650'721'523}).board().map(), Side::left) == nullptr);
}

TEST_CASE("in whole games of Rush, nobody is walled in and no follower passes through a wall") {
  int halves_built = 0;
  std::size_t longest = 0;
  for (std::uint32_t seed = 0; seed < 6; ++seed) {
    CAPTURE(seed);
    // With deaths off, a bot that presses random keys too drags a long train back and forth over itself.
    Rush state = new_rush(Seed{seed}, /*is_immortal=*/seed % 2 == 0);
    RushBot smart(Seed{seed}, 40);
    RandomBot random(Seed{seed});
    while (!is_over(state.status)) {
      const Rush before = state;
      const std::optional<Command> command = state.tick % 600 < 540 ? smart(state) : random(state);
      state = step(std::move(state), commands_of(command));
      if (const char* fault = fault_in_rush(before, state)) FAIL(std::string(fault), " at tick ", state.tick);
      longest = std::max(longest, state.train.followers().size());
    }
    CHECK(state.tick == 10'800);
    halves_built += state.halves.front().times_built + state.halves.back().times_built;
  }
  CHECK(halves_built > 50);
  CHECK(longest >= 20);
}

TEST_CASE("clearing a half puts a fruit in the other, and eating that rebuilds the cleared half alone") {
  Rush state = new_rush(Seed{2}, /*is_immortal=*/true);
  RushBot bot(Seed{2});
  const auto play_until = [&](Happening what) {
    Rush before = state;
    for (state.events.clear(); !has_happened(state, what) && !is_over(state.status);) {
      before = state;
      tick(state, bot(state).and_then(direction_of));
    }
    return before;
  };
  play_until(Happening::half_cleared);
  const Rush before = play_until(Happening::half_rebuilt);
  const Side cleared = is_on(Side::left, nearest_cell(state.player.motion, rush_size)) ? Side::right : Side::left;
  CHECK(before.halves.at(std::to_underlying(cleared)).fruit.has_value());
  CHECK(state.score - before.score >= 100);
  CHECK(state.halves.at(std::to_underlying(cleared)).times_built == 2);
  int new_dots = 0;
  state.food.for_each_difference(before.food, [&](Cell cell) {
    CHECK((is_on(cleared, cell) || cell == state.player.motion.cell));
    new_dots += state.food.has(cell) ? 1 : 0;
  });
  CHECK(new_dots >= 20);
}

TEST_CASE("a sleeper wakes when it sees the player pass, but not behind a wall, far off or ahead") {
  Rush state = rush_on({"P       z  ", "%z% %%% %%%", "%%%z%z% %%%", "%%%%%%% %%%", "%%%%%%%z%%%"});
  tick(state, Direction::right);
  run_until(state, [&] { return state.player.motion.cell.col == 9; });
  CHECK(state.train.followers().size() == 2);
  run_until(state, [&] { return state.player.motion.cell.col == 10; });
  CHECK(state.train.followers().size() == 3);
  CHECK(state.sleepers.has({3, 6}));
  CHECK(state.sleepers.has({5, 8}));
}

TEST_CASE("the train catches a player who stands or turns back, and that costs the combo but no life") {
  for (const bool turns_back : {false, true}) {
    Rush state = rush_on({"P....................", "%z"});
    tick(state, Direction::right);
    run_until(state, [&] { return state.player.motion.cell.col == (turns_back ? 12 : 21); });
    CHECK(state.combo() == (turns_back ? 1 : 2));
    const Tick since = state.tick;
    if (turns_back) tick(state, Direction::left);
    run_until(state, [&] { return state.status == Status::dying; });
    CHECK((state.tick - since > ticks_per_second) == !turns_back);
    run_until(state, [&] { return state.status == Status::playing; });
    CHECK(std::tuple(state.combo(), state.level, state.deaths, state.lives) == std::tuple(1, 2, 1, 3));
    CHECK(state.train.followers().empty());
    CHECK(state.clock == state.tick);
  }
}

TEST_CASE("after a pellet the whole train can be eaten, for rising points") {
  Rush state = rush_on({"P         o  ", "%z%z%z", "%z%z%z"});
  tick(state, Direction::right);
  run_until(state, [&] { return state.is_train_frightened(); });
  REQUIRE(state.train.followers().size() == 6);
  tick(state, Direction::left);
  run_until(state, [&] { return state.train.followers().empty(); });
  CHECK(state.score == 50 + 100 + 150 + 200 + 250 + 300 + 350);
  CHECK(state.story.longest_meal == 6);
}

TEST_CASE("a ghost that came near and was shaken off is rewarded once") {
  Rush state = rush_on({"P      %", "%z%%%% %", "%%%%%%              "});
  tick(state, Direction::right);
  run_until(state, [&] { return state.last_near.has_value(); });
  tick(state, Direction::down);
  tick(state, Direction::down);
  run_until(state, [&] { return state.player.motion.cell.row == 2; });
  tick(state, Direction::right);
  run_until(state, [&] { return !state.player.moving; });
  CHECK(std::tuple(state.story.near_misses, state.score, state.deaths) == std::tuple(1, 50, 0));
}

}  // namespace
}  // namespace gridcade::arcade
