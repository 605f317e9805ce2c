#include "games/arcade/ghosts.hpp"

#include <map>

#include "arcade/play.hpp"

namespace gridcade::arcade {
namespace {

using enum Direction;

/// The player stands in the top-right corner; a crossing is at row 3, column 3.
constexpr std::string_view crossing =
    "%%%%%%%%%\n"
    "%      P%\n"
    "% % % %.%\n"
    "%G      %\n"
    "% % % % %\n"
    "%       %\n"
    "%%%%%%%%%";

/// Play has begun, the player stands, and the ghost is one tick from the centre of `cell`.
State approaching(std::string_view map, Cell cell, Direction heading, std::uint32_t seed = 0) {
  State state = game_on(map, seed);
  press(state, up);
  state.ghosts[0].motion = {state.board().size().wrap(cell + opposite(heading)), heading, units_per_cell - 100};
  return state;
}

std::map<Direction, int> choices(std::string_view map, Cell cell, Direction heading, bool frightened = false) {
  std::map<Direction, int> counts;
  for (std::uint32_t seed = 0; seed < 150; ++seed) {
    State state = approaching(map, cell, heading, seed);
    if (frightened) frighten_ghosts(state);
    wait(state, 1);
    ++counts[state.ghosts[0].motion.heading];
  }
  return counts;
}

TEST_CASE("ghosts leave the house 0, 2, 4 and 6 seconds after play starts, and again after it resumes") {
  State state = built_in_game();
  wait(state, 77);
  press(state, up);
  for (int round = 0; round < 2; ++round) {
    for (std::size_t id = 0; id < 4; ++id) {
      CHECK(wait_until(state, [&] { return state.ghosts[id].motion.progress > 0; }) == (id == 0 ? 0 : 120));
      CHECK(mode_of(state.ghosts[id]) == Mode::house);
      state.ghosts[id] = {.motion = {{0, 0}}};  // out of the way
    }
    state.ghosts[0].motion = state.player.motion;
    wait_until(state, [&] { return state.status == Status::ready; });
    wait_until(state, [&] { return state.status == Status::playing; });
  }
}

TEST_CASE("a roaming ghost picks evenly among the exits other than back") {
  auto counts = choices(crossing, {3, 3}, right);
  CHECK(counts[left] == 0);
  for (const Direction way : {up, down, right}) CHECK(std::abs(counts[way] - 50) < 18);
}

TEST_CASE("a ghost that sees the player along a row or a column goes toward it") {
  CHECK(choices(crossing, {1, 3}, up)[right] == 150);
  CHECK(choices(crossing, {3, 7}, right)[up] == 150);
}

TEST_CASE("a ghost does not chase backward") {
  CHECK(choices(crossing, {1, 3}, left)[right] == 0);
  State state = approaching(crossing, {1, 3}, left);
  wait(state, 1);
  CHECK(mode_of(state.ghosts[0]) == Mode::roaming);
}

TEST_CASE("walls and doors block sight, and sight does not wrap through a tunnel") {
  const auto mode_on = [](const std::string& row) {
    State state = game_on("%%%%%%%%%\n" + row + "\n%% %%%%.%\n%%      %\n%%%%%%%%%");
    press(state, up);
    state.ghosts[0].motion = {{1, 5}, row.starts_with('P') ? right : left};
    wait(state, 1);
    return mode_of(state.ghosts[0]);
  };
  CHECK(mode_on("%P   G  %") == Mode::chasing);
  CHECK(mode_on("%P % G  %") == Mode::roaming);
  CHECK(mode_on("%P - G  %") == Mode::roaming);
  CHECK(mode_on("P  % G   ") == Mode::roaming);
}

TEST_CASE("a ghost forgets the player as soon as it is out of sight") {
  State state = approaching(crossing, {1, 3}, up);
  wait(state, 1);
  CHECK(mode_of(state.ghosts[0]) == Mode::chasing);
  press(state, down);
  wait(state, 5);
  CHECK(mode_of(state.ghosts[0]) == Mode::chasing);
  wait(state, 1);  // now the player is nearer to the centre of the next row
  CHECK(mode_of(state.ghosts[0]) == Mode::roaming);
}

TEST_CASE("a frightened ghost takes the exit farthest from the player, with ties at random") {
  CHECK(choices(crossing, {3, 3}, right, true)[down] == 150);
  auto tie = choices(crossing, {3, 3}, left, true);
  CHECK(tie[down] + tie[left] == 150);
  CHECK(std::abs(tie[down] - 75) < 20);
}

TEST_CASE("ghosts move at base speed, 0.6 of it when frightened, and twice it as eyes") {
  State state = game_on("%P.                  G%");
  press(state, up);
  const auto travel = [&](Tick ticks) {
    const int from = place_of(state, state.ghosts[0].motion).x;
    wait(state, ticks);
    return from - place_of(state, state.ghosts[0].motion).x;
  };
  CHECK(travel(100) == 100 * 200);
  frighten_ghosts(state);
  CHECK(travel(50) == 50 * 120);  // and the pellet has not turned it round
  send_home(state, 0);
  wait_until(state, [&] { return state.ghosts[0].motion.heading == right; });
  CHECK(travel(20) == -20 * 400);
}

TEST_CASE("a ghost turns back only at a dead end, and stands still with no exit") {
  State state = game_on("%%%%%%%%%%%\n%P.%G  %G%%\n%%%%%%%%%%%");
  press(state, up);
  CHECK(wait_until(state, [&] { return state.ghosts[0].motion.heading == left; }) == 23);
  CHECK(place_of(state, state.ghosts[1].motion) == centre(1, 8));
}

TEST_CASE("a pellet frightens the ghosts in the house too") {
  State state = game_on("%oP   .-GG%");
  press(state, left);
  wait(state, 14);
  CHECK(state.ghosts[1].frightened);
  CHECK(mode_of(state.ghosts[1]) == Mode::house);
  wait_until(state, [&] { return mode_of(state.ghosts[1]) != Mode::house; });
  CHECK(mode_of(state.ghosts[1]) == Mode::frightened);
}

TEST_CASE("fright lasts 8 seconds, and a second pellet restarts the timer rather than adding to it") {
  State state = game_on("%%%%%%%%%%%%\n%Po  o%G   %\n%.%%%%%%%%%%\n%%%%%%%%%%%%");
  press(state, right);
  wait_until(state, [&] { return state.score == 100; });
  CHECK(wait_until(state, [&] { return !state.ghosts[0].frightened; }) == 480);
}

TEST_CASE("eyes take the shortest way home, wait a second, and leave unafraid") {
  State state = built_in_game();
  press(state, up);
  frighten_ghosts(state);
  state.ghosts[0].motion = {{1, 1}, left};
  send_home(state, 0);
  // Fourteen cells to the corridor above the door, and three more to its place.
  CHECK(wait_until(state, [&] { return state.ghosts[0].errand == Errand::reviving; }) == (14 + 3) * 6);
  CHECK(state.ghosts[0].motion.cell == state.board().map().ghosts[0]);
  frighten_ghosts(state);
  CHECK(wait_until(state, [&] { return mode_of(state.ghosts[0]) != Mode::eaten; }) == 60);
  CHECK(mode_of(state.ghosts[0]) == Mode::house);
  CHECK_FALSE(state.ghosts[0].frightened);
}

TEST_CASE("a ghost with no house starts at once, and does not revive within two cells of the player") {
  State state = game_on("%G P    .%");
  press(state, up);
  CHECK(state.ghosts[0].motion.progress == 200);
  send_home(state, 0);
  wait(state, 300);
  CHECK(mode_of(state.ghosts[0]) == Mode::eaten);
  CHECK(place_of(state, state.ghosts[0].motion) == centre(0, 1));
  press(state, right);
  CHECK(mode_of(state.ghosts[0]) == Mode::chasing);
}

}  // namespace
}  // namespace gridcade::arcade
