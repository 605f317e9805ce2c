#include "arcade/play.hpp"
#include "games/arcade/ghosts.hpp"

namespace gridcade::arcade {
namespace {

using enum Direction;

TEST_CASE("figures touch when under 0.6 cell apart: in line, round a corner and across the tunnel's seam") {
  const auto touch = [](Motion player, Motion ghost) {
    State state = game_on("%%%%%\nP  G \n% %%%\n%.%%%");
    press(state, up);
    state.player = {.motion = player};
    state.ghosts[0].motion = ghost;  // it moves 200 before contact is looked at
    wait(state, 1);
    return state.status == Status::dying;
  };
  CHECK_FALSE(touch({{1, 1}}, {{1, 2}, left, 760}));
  CHECK(touch({{1, 1}}, {{1, 2}, left, 761}));
  CHECK_FALSE(touch({{1, 1}, down, 1100}, {{1, 2}, left, 1200}));
  CHECK(touch({{1, 1}, down, 1000}, {{1, 2}, left, 1200}));
  CHECK_FALSE(touch({{1, 0}}, {{1, 4}, right, 760}));
  CHECK(touch({{1, 0}}, {{1, 4}, right, 761}));
}

TEST_CASE("nobody passes through a ghost head-on, at any speed or offset") {
  for (int level = 1; level <= 13; ++level) {
    for (int offset = 0; offset < 700; offset += 50) {
      State state = game_on("%.P       G%", 0, level);
      state.ghosts[0].motion.progress = offset;
      press(state, right);
      wait_until(state, [&] { return state.status == Status::dying; });
      CHECK(player_at(state).x < place_of(state, state.ghosts[0].motion).x);
    }
  }
}

TEST_CASE("ghosts on one pellet are worth 200, 400, 800, 1,600 and 1,600; a new pellet starts again") {
  State state = game_on("%.Po    GGGGG    G%");
  press(state, right);
  wait_until(state, [&] { return state.score == 50; });
  for (const int points : {200, 400, 800, 1600, 1600, -200}) {
    if (points < 0) frighten_ghosts(state);
    const std::int64_t before = state.score;
    wait_until(state, [&] { return state.score > before; });
    CHECK(state.score - before == std::abs(points));
  }
  CHECK(state.lives == 3);  // so the eyes were harmless too
}

TEST_CASE("a death keeps the dots, puts everyone back, and play resumes by itself; the third ends the game") {
  State state = game_on("%.P..      G%");
  press(state, right);
  for (int lives = 2; lives > 0; --lives) {
    wait_until(state, [&] { return state.status == Status::dying; });
    CHECK(state.lives == lives);
    wait_until(state, [&] { return state.status == Status::ready; });
    CHECK(state.food_left == 1);
    CHECK(player_at(state) == centre(0, 2));
    CHECK(place_of(state, state.ghosts[0].motion) == centre(0, 11));
    CHECK_FALSE(awaits_command(state));
  }
  wait_until(state, [&] { return state.status == Status::lost; });
  CHECK(state.lives == 0);

  const Hash last = AnyState(state).hash();
  press(state, left);
  CHECK(AnyState(state).hash() == last);
}

TEST_CASE("a direction pressed during the ready pause is kept for the start") {
  State state = game_on("%. P G%");
  press(state, right);
  wait_until(state, [&] { return state.status == Status::ready; });
  press(state, left);
  CHECK(player_at(state) == centre(0, 3));
  wait_until(state, [&] { return state.status == Status::playing; });
  CHECK(player_at(state).x == centre(0, 3).x - 220);
}

TEST_CASE("the last dot ends the level, and the next has its dots back") {
  State state = game_on("%.P      G%");
  press(state, left);
  wait_until(state, [&] { return state.status == Status::cleared; });
  wait_until(state, [&] { return state.status == Status::playing; });
  CHECK(state.level == 2);
  CHECK(state.food_left == 1);
  CHECK(state.score == 10);
  CHECK(state.lives == 3);
}

TEST_CASE("where no ghost can reach the player, the last dot wins the game") {
  for (const auto& [map, status] :
       {std::pair{"%.P%", Status::won}, std::pair{"%.P% G %", Status::won}, std::pair{"%.P    -G%", Status::cleared}}) {
    State state = game_on(map);
    press(state, left);
    wait(state, 14);
    CHECK(state.status == status);
  }
}

TEST_CASE("levels raise the speed and shorten fright, up to their limits") {
  CHECK(base_speed(1) == 200);
  CHECK(base_speed(2) == 210);
  CHECK(base_speed(13) == 320);
  CHECK(base_speed(1'000'000) == 320);
  CHECK(fright_ticks(2) == 450);
  CHECK(fright_ticks(13) == 120);
  CHECK(fright_ticks(1'000'000) == 120);

  State state = game_on("%Po    .%G %", 0, 5);
  press(state, right);
  CHECK(state.player.motion.progress == 216);
  CHECK(state.ghosts[0].motion.progress == 240);
  wait_until(state, [&] { return state.score == 50; });
  CHECK(state.fright_ends - state.tick == 360);
}

TEST_CASE("three different boards take turns") {
  const auto board = [](int level) { return built_in_game(0, level).board().fingerprint(); };
  CHECK(board(1) != board(2));
  CHECK(board(2) != board(3));
  CHECK(board(3) != board(1));
  CHECK(board(4) == board(1));
}

TEST_CASE("each built-in board is 19 by 21, with four pellets, a house, a tunnel and no dead end") {
  for (const std::string_view file : kind().built_in[0].files) {
    CHECK(read_arcade_map(file)->warnings.empty());
    const State state = game_on(file);
    const Board& board = state.board();
    const Map& map = board.map();
    CHECK(board.size() == GridSize{21, 19});
    CHECK(std::ranges::count(map.tiles.values(), Tile::pellet) == 4);
    CHECK(map.ghosts.size() == 4);
    for (const Cell home : map.ghosts) CHECK(board.way_out(home).has_value());
    CHECK(board.corridors().exits(map.start) == Directions().with(left).with(right));
    CHECK(map.tiles[map.start + left] == Tile::dot);
    CHECK(map.tiles[map.start + right] == Tile::dot);
    bool has_tunnel = false;
    for (const Cell cell : board.size()) {
      if (!board.is_outside(cell)) continue;
      CHECK(board.corridors().exits(cell).size() >= 2);
      has_tunnel = has_tunnel || (cell.col == 0 && board.corridors().exits(cell).has(left));
    }
    CHECK(has_tunnel);
  }
}

}  // namespace
}  // namespace gridcade::arcade
