#include "arcade/play.hpp"

namespace gridcade::arcade {
namespace {

using enum Direction;

constexpr std::string_view junction =
    "%%%%%%%%\n"
    "%%%% %%%\n"
    "%P     %\n"
    "%%%%%%.%\n"
    "%%%%%%%%";

TEST_CASE("a new game stands still until the first direction, and then moves at once") {
  State state = game_on(junction);
  wait(state, 200);
  CHECK(state.status == Status::ready);
  CHECK(awaits_command(state));
  press(state, right);
  CHECK(state.status == Status::playing);
  CHECK(player_at(state).x == units_per_cell + 220);
}

TEST_CASE("the player moves until a wall stops it, on the cell's centre") {
  State state = game_on(junction);
  press(state, right);
  wait(state, 200);
  CHECK(player_at(state) == centre(2, 6));
}

TEST_CASE("the player is 10% slower toward food and 10% faster elsewhere, with nothing lost at centres") {
  for (const auto& [row, speed] : {std::pair{"%P.....o.....%", 180}, std::pair{"%P          .%", 220}}) {
    State state = game_on(row);
    press(state, right);
    wait(state, 99);
    CHECK(player_at(state).x == units_per_cell + 100 * speed);
  }
}

TEST_CASE("a turn pressed early is kept until it is possible, with the movement left over") {
  State state = game_on(junction);
  press(state, right);
  press(state, up);
  wait(state, 31);
  CHECK(player_at(state) == Position{4 * units_per_cell, 2 * units_per_cell - (33 * 220 - 3 * units_per_cell)});
}

TEST_CASE("another key replaces a kept turn") {
  for (const Direction other : {right, down}) {
    State state = game_on(junction);
    press(state, right);
    press(state, up);
    press(state, other);
    wait(state, 50);
    CHECK(player_at(state).x > centre(2, 5).x);
  }
}

TEST_CASE("a turn up to a quarter of a cell late takes the corner, and a later one does not") {
  for (const int late : {1, 600, 601}) {
    State state = game_on(junction);
    press(state, right);
    state.player.motion = {{2, 4}, right, late};
    press(state, up);
    CHECK(state.player.motion.heading == (late <= 600 ? up : right));
    CHECK(player_at(state).x == 4 * units_per_cell + (late <= 600 ? 0 : late + 220));
  }
}

TEST_CASE("reversing is immediate") {
  State state = game_on(junction);
  press(state, right);
  wait(state, 4);
  press(state, left);
  CHECK(player_at(state).x == units_per_cell + 4 * 220);
}

TEST_CASE("commands on one tick apply in order") {
  const std::array commands{steer(left), steer(right)};
  CHECK(step(game_on("%.P.%"), commands).player.motion.heading == right);
}

TEST_CASE("food is eaten on reaching its centre: 10 for a dot, 50 for a pellet") {
  State state = game_on("%P.o.%");
  press(state, right);
  wait(state, 12);
  CHECK(state.score == 0);
  wait(state, 1);
  CHECK(state.score == 10);
  wait(state, 13);
  CHECK(state.score == 60);
  CHECK(state.food_left == 1);
}

TEST_CASE("a tunnel leads smoothly to the opposite edge, and the player can turn round at its seam") {
  State state = game_on("%%%%%\nP%.  \n%%%%%");
  press(state, left);
  wait(state, 4);
  CHECK(player_at(state).x == -1100);
  wait(state, 1);
  CHECK(player_at(state).x == 5 * units_per_cell - 1320);
  press(state, right);
  CHECK(player_at(state).x == -1100);
  wait(state, 20);
  CHECK(player_at(state) == centre(1, 0));
}

TEST_CASE("top and bottom edges make a tunnel too; an edge with no opening opposite is a wall") {
  State state = game_on("%P %\n%%%%\n%.%%");
  press(state, right);
  wait(state, 15);
  press(state, up);
  wait(state, 30);
  CHECK(player_at(state) == centre(0, 2));
  press(state, left);
  press(state, up);
  wait(state, 40);
  CHECK(state.score == 10);
}

TEST_CASE("the door is a wall to the player") {
  State state = game_on("%.P- %");
  press(state, right);
  wait(state, 30);
  CHECK(player_at(state) == centre(0, 2));
}

}  // namespace
}  // namespace gridcade::arcade
