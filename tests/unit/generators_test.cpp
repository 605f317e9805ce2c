#include <algorithm>
#include <set>

#include "catalog/address.hpp"
#include "catalog/arcade/kind.hpp"
#include "catalog/catalog.hpp"
#include "catalog/maze/kind.hpp"
#include "formats/arcade/map.hpp"
#include "formats/maze/map.hpp"
#include "refusal.hpp"

namespace gridcade {
namespace {

/// The usual size, and for every tenth seed one of many others.
GridSize size_for(const Generator& generator, std::uint32_t seed) {
  const auto number = static_cast<int>(seed / 10);
  return seed % 10 == 0 ? GridSize{generator.least.rows + number % 10, generator.least.cols + number / 10}
                        : generator.usual;
}

TEST_CASE("1,000 generated boards are different, symmetric and sound, with a house, a tunnel and no dead ends") {
  const Generator& generator = *arcade::kind().generator;
  std::set<std::string> seen;
  for (std::uint32_t seed = 0; seed < 1000; ++seed) {
    const GridSize size = size_for(generator, seed);
    const std::string text = generator.make(Seed{seed}, size);
    CAPTURE(text);
    CHECK(seen.insert(text).second);
    const Reading<arcade::Map> read = read_arcade_map(text);
    REQUIRE(test::warnings_of(read) == "");
    const arcade::Board board(read->value);
    const arcade::Map& map = board.map();
    REQUIRE(board.size() == size);
    int faults = 0;
    bool has_tunnel = false;
    for (const Cell cell : size) {
      faults += (map.tiles[cell] == arcade::Tile::wall) !=
                        (map.tiles[{cell.row, size.cols - 1 - cell.col}] == arcade::Tile::wall)
                    ? 1
                    : 0;
      faults += board.is_outside(cell) && board.corridors().exits(cell).size() < 2 ? 1 : 0;
      has_tunnel = has_tunnel || (board.is_outside(cell) && board.is_tunnel(cell));
    }
    CHECK(faults == 0);
    CHECK(has_tunnel);
    CHECK(std::ranges::count_if(map.ghosts, [&](Cell home) { return board.way_out(home).has_value(); }) == 4);
    CHECK(std::ranges::count(map.tiles.values(), arcade::Tile::pellet) == 4);
    CHECK((board.food().has(map.start + Direction::left) && board.food().has(map.start + Direction::right)));
  }
}

TEST_CASE("1,000 generated mazes are different and solvable, with loops in place of dead ends") {
  const Generator& generator = *maze::kind().generator;
  std::set<std::string> seen;
  for (std::uint32_t seed = 0; seed < 1000; ++seed) {
    const std::string text = generator.make(Seed{seed}, size_for(generator, seed));
    CAPTURE(text);
    CHECK(seen.insert(text).second);
    const Reading<maze::Map> read = read_maze_map(text);
    REQUIRE(test::warnings_of(read) == "");
    const maze::Maze maze(read->value);
    int faults = 0;
    for (const Cell cell : maze.size()) {
      faults += maze.map().open.has(cell) && (!maze.can_reach(cell) || maze.paths().exits(cell).size() < 2) ? 1 : 0;
    }
    CHECK(faults == 0);
    CHECK((maze.size() == size_for(generator, seed) && !maze.map().ghosts.empty() && maze.map().keys.size() >= 2));
  }
}

TEST_CASE("the day changes at midnight UTC, and only real dates are read") {
  constexpr std::int64_t christmas = 1'798'156'800'000;
  CHECK(to_text(utc_date(christmas)) == "2026-12-25");
  CHECK(to_text(utc_date(christmas - 1)) == "2026-12-24");
  CHECK(read_date("2028-02-29") == Date{20280229});
  for (const char* text : {"2026-02-29", "20261225", "2026-1-225", "1999-12-31", "today", ""}) CHECK(!read_date(text));
}

TEST_CASE("a daily game is known by its seed, map and options") {
  for (const GameKind* kind : all_kinds()) {
    Setup setup = daily_setup(*kind, Date{20261225});
    CHECK(daily_date_of(*kind, setup) == Date{20261225});
    CHECK(kind->start(setup)->value.hash() != kind->start(daily_setup(*kind, Date{20261226}))->value.hash());
    Setup other = setup;
    other.files = built_in_setup(*kind, kind->built_in.size() - 1).files;
    CHECK(!daily_date_of(*kind, other));
    setup.choose(deaths_option, 1);
    CHECK(daily_date_of(*kind, setup).has_value() ==
          (std::ranges::find(kind->options, &deaths_option) == kind->options.end()));
  }
}

TEST_CASE("an address names the game, its map and its options, and keeps what it can of a faulty one") {
  const auto read = [](const char* fragment) { return read_address(fragment, all_kinds(), Date{20261225}); };
  const Address maze = read("game=maze&level=3&mode=turns&seed=7&utm=1");
  CHECK(std::tuple(maze.game, maze.plan.map, maze.plan.options.value_of(maze::mode_option)) ==
        std::tuple(1U, OurMap(2UZ), 2));
  CHECK((maze.plan.fixes_seed && maze.plan.options.seed == Seed{7} && maze.complaints.empty() && !maze.is_bare));
  CHECK(read("game=mosaic").is_bare);
  CHECK(read("daily=today").daily.value_or(DailyGame{}).date == Date{20261225});
  CHECK(read("game=mosaic&daily=2027-01-01").daily.value_or(DailyGame{}).date == Date{20270101});
  CHECK(read("endless=yes").plan.map == OurMap(EndlessMaps{}));
  CHECK(read("game=mosaic&endless=yes").plan.map == OurMap(0UZ));
  CHECK(read("map=abc").packed_file == "abc");
  const Address faulty = read("seed=x&rules=new&daily=soon&level=4");
  CHECK(faulty.complaints.size() == 3);
  CHECK(faulty.plan.options.value_of(arcade::level_option) == 4);
}

}  // namespace
}  // namespace gridcade
