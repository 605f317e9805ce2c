#include <map>

#include "core/any_state.hpp"
#include "maze/play.hpp"

namespace gridcade::maze {
namespace {

constexpr Command up = steer(Direction::up);
constexpr Command left = steer(Direction::left);
constexpr Command down = steer(Direction::down);
constexpr Command right = steer(Direction::right);
constexpr Command wait{&wait_verb};

TEST_CASE("the target is plain floor until the last key is taken") {
  State state = game_on("STK");
  give(state, right, 10);
  CHECK(state.status == Status::playing);
  give(state, right, 10);
  CHECK(state.keys_left == 0);
  give(state, left);
  CHECK(state.status == Status::won);
  CHECK(state.player.steps == 3);
}

TEST_CASE("any of several targets wins") {
  for (const Command way : {left, right}) {
    State state = game_on("TST");
    give(state, way);
    CHECK(state.status == Status::won);
  }
}

TEST_CASE("a press steps at once; an early one is kept for ten ticks, and the latest wins") {
  State state = game_on("S..\n..T");
  give(state, right);
  CHECK(state.player.cell == Cell{0, 1});
  give(state, right);
  give(state, down, 8);
  CHECK(state.player.cell == Cell{0, 1});
  idle(state, 1);
  CHECK(state.player.cell == Cell{1, 1});
  idle(state, 50);
  CHECK(state.player.steps == 2);
}

TEST_CASE("a step into a wall does nothing and costs no turn") {
  for (const Mode mode : {Mode::stand, Mode::turns}) {
    State state = game_on("S.T", mode);
    give(state, up);
    give(state, right);
    CHECK(state.player.cell == Cell{0, 1});
    CHECK(state.player.steps == 1);
  }
}

TEST_CASE("ghosts first step one full period after the first command, and then every period") {
  for (const auto& [speed, period] : {std::pair{Speed::easy, 20}, {Speed::normal, 15}, {Speed::hard, 10}}) {
    State state = game_on("TS.......G", Mode::stand, speed);
    idle(state, 33);
    CHECK(state.status == Status::ready);
    give(state, wait, period);
    CHECK(state.ghosts[0].steps == 0);
    idle(state, 1);
    CHECK(state.ghosts[0].steps == 1);
    idle(state, 2 * period);
    CHECK(state.ghosts[0].steps == 3);
  }
}

TEST_CASE("nobody swaps places: the player steps first, and a meeting ends the attempt there") {
  State state = game_on("TSG", Mode::stand, Speed::hard);
  give(state, wait, 10);
  give(state, right);
  CHECK(state.status == Status::lost);
  CHECK(state.ghosts[0].steps == 0);
}

TEST_CASE("a ghost's step onto the player ends the attempt, and later ghosts do not move") {
  State state = game_on("GS.G\nXTXX");
  give(state, wait, 16);
  CHECK(state.status == Status::lost);
  CHECK(state.ghosts[1].steps == 0);
}

TEST_CASE("meeting a ghost on the target loses, but a win comes before the ghosts move") {
  for (const auto& [delay, status] : {std::pair{15, Status::won}, {16, Status::lost}}) {
    State state = game_on("STG");
    give(state, wait, delay);
    give(state, right);
    CHECK(state.status == status);
  }
}

TEST_CASE("in run mode the player keeps going, keeps an early turn, and stops at a wall") {
  State state = game_on("S....\nXX.XT\nXX.XX", Mode::run);
  give(state, right);
  give(state, down, 100);
  CHECK(state.player.cell == Cell{2, 2});
  CHECK(state.player.steps == 4);
}

TEST_CASE("in turns mode the ghosts get ten ticks for each step or wait, and none otherwise") {
  State state = game_on("TS........G", Mode::turns);
  for (const int ghost_steps : {0, 1, 1, 2, 3}) {
    give(state, state.player.steps == 0 ? right : wait, 9);
    CHECK_FALSE(awaits_command(state));
    idle(state, 1);
    CHECK(awaits_command(state));
    idle(state, 77);
    CHECK(state.ghosts[0].steps == ghost_steps);
  }
}

TEST_CASE("goto walks a shortest path in every mode, and a key takes over") {
  for (const Mode mode : {Mode::stand, Mode::run, Mode::turns}) {
    State state = game_on("S.X..\n..X..\n....T", mode);
    State interrupted = state;
    give(state, go_to({0, 3}), 200);
    CHECK(state.player.cell == Cell{0, 3});
    CHECK(state.player.steps == 7);
    give(interrupted, go_to({0, 3}), 5);
    give(interrupted, up, 200);
    CHECK(interrupted.player.cell == Cell{0, 0});
  }
}

TEST_CASE("goto a wall, a closed room or off the map does nothing") {
  for (const Cell cell : {Cell{0, 2}, Cell{0, 3}, Cell{-1, 0}, Cell{5, 30000}}) {
    State state = game_on("STX.");
    give(state, go_to(cell), 20);
    CHECK(state.status == Status::ready);
  }
}

/// Where a ghost's first step takes it, over many seeds.
std::map<Cell, int> first_steps(std::string_view map, std::size_t ghost, std::optional<Direction> heading = {}) {
  std::map<Cell, int> counts;
  for (std::uint32_t seed = 0; seed < 120; ++seed) {
    State state = game_on(map, Mode::stand, Speed::hard, seed);
    state.ghosts[ghost].heading = heading;
    give(state, wait, 11);
    ++counts[state.ghosts[ghost].cell];
  }
  return counts;
}

TEST_CASE("a wanderer steps at random, and back only at a dead end") {
  auto counts = first_steps("S..\n.G.\nT..", 0, Direction::right);
  CHECK(counts[{1, 0}] == 0);
  for (const Cell cell : {Cell{0, 1}, Cell{1, 2}, Cell{2, 1}}) CHECK(std::abs(counts[cell] - 40) < 16);
  CHECK(first_steps("TS..G", 0, Direction::right)[{0, 3}] == 120);
}

TEST_CASE("a watcher comes at a player in a clear line, even backward, and wanders otherwise") {
  CHECK(first_steps("GX...\nXS.G.\nT....", 1, Direction::right)[{1, 2}] == 120);
  CHECK(first_steps("GX...\nXSXG.\nT....", 1).size() == 3);
}

TEST_CASE("a hunter takes a shortest path, with ties up, left, down, right; with none it wanders") {
  CHECK(first_steps("GXGXX\nXXXXX\nS..XT\n.G...", 2)[{2, 1}] == 120);
  CHECK(first_steps("GXGXX\nXXXXX\n.G.XT\nS....", 2)[{2, 0}] == 120);
  CHECK(first_steps("GXGXX\nXXXXX\n.G.XT\n..S..", 2)[{3, 1}] == 120);
  CHECK(first_steps("GXGXX\nXXXXX\n.G.XT\nXXXXS", 2).size() == 2);
}

TEST_CASE("a ghost that is walled in stays where it is") { CHECK(first_steps("STXG", 0)[{0, 3}] == 120); }

TEST_CASE("with deaths off, the player and the ghosts walk through each other, and the hash tells") {
  State state = game_on("SGT", Mode::stand, Speed::easy);
  const Hash mortal = AnyState(state).hash();
  state.is_immortal = true;
  CHECK(AnyState(state).hash() != mortal);
  give(state, steer(Direction::right));
  CHECK((is_player_met(state) && state.status == Status::playing));
  idle(state, 40);  // the ghost has gone to a dead end, and come back
  CHECK((is_player_met(state) && state.ghosts[0].steps == 2 && state.status == Status::playing));
  give(state, steer(Direction::right));
  CHECK(state.status == Status::won);
}

TEST_CASE("commands after the winning one change nothing, on its tick or later") {
  const std::array commands{steer(Direction::right), steer(Direction::left)};
  const State won = step(game_on("ST"), commands);
  CHECK((won.status == Status::won && !won.kept));
  CHECK(AnyState(step(won, commands)).hash() == AnyState(won).hash());
}

TEST_CASE("a game waits for its first command, and in turns mode whenever there is nothing to carry out") {
  State state = game_on("S....T", Mode::turns);
  CHECK(awaits_command(state));
  give(state, go_to({0, 0}));
  CHECK((awaits_command(state) && state.player.steps == 0));
  give(state, go_to({0, 2}), 10);
  CHECK(!awaits_command(state));  // the route goes on
  idle(state, 5);
  CHECK(!awaits_command(state));  // within a turn
  State with_command = state;
  give(with_command, steer(Direction::left), 5);
  idle(state, 5);
  CHECK((awaits_command(state) && !awaits_command(with_command)));
  CHECK(AnyState(state).hash() != AnyState(with_command).hash());
}

}  // namespace
}  // namespace gridcade::maze
