#include "games/arcade/classic.hpp"

#include <set>

#include "arcade/play.hpp"

namespace gridcade::arcade {
namespace {

State classic_on(std::string_view text, bool is_immortal = true) {
  const State state = game_on(text);
  return new_game(state.course, {}, 1, {.rules = Rules::classic, .is_immortal = is_immortal});
}

constexpr std::string_view open_room =
    "%%%%%%%%%%%%%%%\n%1...........2%\n%.............%\n%.............%\n%.............%\n%......P......%\n%..........."
    "..%\n%3...........4%\n%%%%%%%%%%%%%%%";
constexpr std::string_view one_loop = "%%%%%%%%%\n%G     .%\n% %%%%% %\n%       %\n%%%%%%%%%\n%%%%%%%%%";

TEST_CASE("in a scatter each ghost heads for its own corner, and in a chase for its own idea of the player") {
  State state = classic_on(open_room);
  const auto targets = [&] {
    return std::array{target_of(state, 0), target_of(state, 1), target_of(state, 2), target_of(state, 3)};
  };
  CHECK(targets() == std::array<Cell, 4>{{{-1, 15}, {-1, -1}, {9, 15}, {9, -1}}});
  state.classic.phase_clock = 7 * ticks_per_second;
  // The player is at 5, 7 and faces left; the leader is at 1, 1.
  CHECK(targets() == std::array<Cell, 4>{{{5, 7}, {5, 3}, {9, 9}, {5, 7}}});
  state.ghosts[3].motion.cell = {5, 12};
  CHECK(target_of(state, 3) == Cell{9, -1});
  CHECK(way_to_target(state, 0, {1, 1}, Directions().with(Direction::down).with(Direction::right)) == Direction::right);
}

TEST_CASE("the phases change after 7, 27, 34, 54, 59, 79 and 84 seconds, and a ghost turns back only then") {
  std::string text(one_loop);
  text.replace(text.rfind('\n') + 2, 2, "P.");
  State state = classic_on(text);
  press(state, Direction::up);
  std::vector<int> changes;
  std::vector<int> turns;
  while (state.tick < 120 * ticks_per_second) {
    const Ghost before = state.ghosts[0];
    wait(state, 1);
    if (state.ghosts[0].chasing != before.chasing) changes.push_back(state.tick / ticks_per_second);
    if (state.ghosts[0].motion.heading == opposite(before.motion.heading))
      turns.push_back(state.tick / ticks_per_second);
  }
  CHECK(changes == std::vector{7, 27, 34, 54, 59, 79, 84});
  CHECK(turns == changes);
}

TEST_CASE("a pellet turns classic ghosts back, and stops the clock of phases") {
  State state = classic_on("%%%%%%%%%%%%%%\n%oP%G       .%\n%.%%%%%%%%%%%%\n%%%%%%%%%%%%%%");
  press(state, Direction::left);
  wait_until(state, [&] { return state.ghosts[0].frightened; });
  const Tick clock = state.classic.phase_clock;
  CHECK(wait_until(state, [&] { return state.ghosts[0].motion.heading == Direction::left; }) <= 20);
  wait(state, 300);
  CHECK(state.classic.phase_clock == clock);
}

TEST_CASE("the leader speeds up as the dots run out and stops scattering, and tunnels slow every ghost") {
  State state = classic_on(open_room);
  const auto speeds_with = [&](int dots) {
    state.food_left = dots;
    return std::tuple(classic_speed_percent(state, 0), classic_speed_percent(state, 1), is_scattering(state, 0));
  };
  REQUIRE(state.board().food_count() == 86);
  CHECK(speeds_with(11) == std::tuple(90, 90, true));
  CHECK(speeds_with(10) == std::tuple(100, 90, false));
  CHECK(speeds_with(5) == std::tuple(110, 90, false));

  state = classic_on("%%%%%%%\n 1 2P._\n%%%.%%%\n%%%%%%%");
  CHECK(classic_speed_percent(state, 0) == 50);
  CHECK(classic_speed_percent(state, 1) == 90);
}

TEST_CASE("a turn pressed early cuts the corner under the classic rules alone") {
  const auto ticks_round_the_corner = [](State state) {
    press(state, Direction::right);
    press(state, Direction::down);
    return wait_until(state, [&] { return state.status == Status::won; });
  };
  constexpr std::string_view corner = "%%%%%\n%P  %\n%%% %\n%%%.%\n%%%%%";
  CHECK(ticks_round_the_corner(classic_on(corner)) < ticks_round_the_corner(game_on(corner)));
}

TEST_CASE("fruit lies on the start for ten seconds after 30% and 70% of the dots") {
  constexpr std::string_view corridor = "%%%%%%%%%%%%%\n%...P.......%\n%%%%%%%%%%%%%";
  State state = classic_on(corridor);
  press(state, Direction::left);
  wait_until(state, [&] { return state.classic.fruit_ends > 0; });
  CHECK(state.food_left == 7);
  State late = state;
  press(state, Direction::right);
  wait_until(state, [&] { return state.food_left == 6; });
  CHECK(state.score == 140);
  wait_until(state, [&] { return state.classic.fruit_ends > 0; });
  CHECK(state.food_left == 3);

  wait(late, fruit_ticks);
  press(late, Direction::right);
  wait_until(late, [&] { return late.food_left == 6; });
  CHECK(late.score == 40);
  CHECK(std::array{fruit_points(2), fruit_points(8), fruit_points(99)} == std::array<std::int16_t, 3>{300, 5000, 5000});
}

TEST_CASE("10,000 points win one life, under the classic rules alone") {
  for (State state : {classic_on(open_room), game_on(open_room)}) {
    state.score = 9990;
    press(state, Direction::left);
    CHECK(state.lives == 3);
    wait(state, 40);
    CHECK(state.lives == (state.is_classic() ? 4 : 3));
  }
}

TEST_CASE("with no deaths, a ghost does no harm") {
  for (const bool is_immortal : {false, true}) {
    State state = classic_on("%%%%%%%%\n%.P   G%\n%%%%%%%%", is_immortal);
    press(state, Direction::right);
    wait(state, 60);
    CHECK(state.lives == (is_immortal ? 3 : 2));
  }
}

TEST_CASE("an endless game has a new board on each level, which follows from the seed and the level") {
  const auto endless = [](std::uint32_t seed, int level) {
    return new_game({}, Seed{seed}, level, {.endless = Seed{seed}});
  };
  State state = endless(5, 1);
  press(state, Direction::left);
  state.food_left = 0;
  wait_until(state, [&] { return state.level == 2; });
  CHECK(state.board().map() == endless(5, 2).board().map());
  CHECK(state.board().map() != endless(5, 1).board().map());
  CHECK(state.board().map() != endless(6, 2).board().map());
}

TEST_CASE("the hash tells each of the terms apart, and only a classic state has fruit in its JSON") {
  const auto course = built_in_game().course;
  std::set<Hash> hashes;
  for (const Terms& terms : {Terms{}, Terms{.rules = Rules::classic}, Terms{.is_immortal = true}}) {
    const AnyState state(new_game(course, {}, 1, terms));
    hashes.insert(state.hash());
    CHECK(state.to_json().contains("\"fruit\":false") == (terms.rules == Rules::classic));
  }
  CHECK(hashes.size() == 3);
}

}  // namespace
}  // namespace gridcade::arcade
