#include "catalog/arcade/kind.hpp"
#include "exercises/exercise.hpp"
#include "formats/arcade/map.hpp"
#include "games/arcade/generator.hpp"
#include "games/arcade/rules.hpp"

namespace gridcade::exercises {
namespace {

constexpr GridSize board_size{15, 15};

Setup on_board(const arcade::Map& map, Seed seed) {
  Setup setup;
  setup.seed = seed;
  setup.files = {write_arcade_map(map)};
  return setup;
}

arcade::Map without_pellets(arcade::Map map) {
  for (const Cell cell : map.tiles.size()) {
    if (map.tiles[cell] == arcade::Tile::pellet) map.tiles[cell] = arcade::Tile::dot;
  }
  return map;
}

Setup board_of_dots(Seed seed) {
  arcade::Map map = without_pellets(arcade::generate_map(seed, board_size));
  map.ghosts.clear();
  return on_board(map, seed);
}

Setup board_with_a_ghost(Seed seed) {
  arcade::Map map = without_pellets(arcade::generate_map(seed, board_size));
  map.ghosts.resize(1);
  return on_board(map, seed);
}

Setup board_of_pellets(Seed seed) { return on_board(arcade::generate_map(seed, board_size), seed); }

/// At the first death, as the board is cleared, or else at the end.
arcade::State end_of_first_life(Timeline game) {
  const auto marks = game.marks();
  const auto end = std::ranges::find_if(marks, [](const TimedMark& each) { return each.mark != Mark::prize; });
  game.seek(end != marks.end() ? end->tick : game.length());
  return game.now().as<arcade::State>();
}

Grade grade_speed(const Timeline& game) {
  const arcade::State end = end_of_first_life(game);
  if (end.food_left > 0) return {0, translate("Dots left: {0}.", {end.food_left})};
  const int ticks_for_a_dot = (end.tick + end.board().food_count() - 1) / end.board().food_count();
  return {stars_from(-ticks_for_a_dot, {-tick_limit, -25, -19}), translate("Ticks for a dot: {0}.", {ticks_for_a_dot})};
}

Grade grade_survival(const Timeline& game) {
  const arcade::State end = end_of_first_life(game);
  const int percent = 100 - (100 * end.food_left + end.board().food_count() - 1) / end.board().food_count();
  return {stars_from(percent, {80, 90, 100}), translate("Dots eaten on the first life: {0}%.", {percent})};
}

Grade grade_hunting(const Timeline& game) {
  int eaten = 0;
  for (const arcade::Deeds& ghost : game.last().as<arcade::State>().deeds) eaten += ghost.times_eaten;
  return {stars_from(eaten, {7, 10, 13}), translate("Ghosts eaten: {0}.", {eaten})};
}

}  // namespace

std::vector<Exercise> arcade_exercises() {
  const GameKind* const kind = &arcade::kind();
  constexpr Tick minute = 60 * ticks_per_second;
  return {
      {.name = "dots",
       .title = N_("A board of dots"),
       .task = N_(
           "PacMan keeps moving, and you are asked at each cell. Eat every dot within a minute. gridcade.goals gives "
           "the dots, and gridcade.shortest_path knows the tunnels at the board's edges."),
       .goal = N_("One star: clear the board. Two: take at most 25 ticks for a dot. Three: at most 19."),
       .hint = N_("Go for the nearest dot instead."),
       .kind = kind,
       .setup = board_of_dots,
       .last_tick = minute,
       .grade = grade_speed},
      {.name = "ghosts",
       .title = N_("A ghost that sees"),
       .task = N_("The ghost roams until it sees you along a corridor, and then it gives chase. It never turns back, "
                  "and it gains on you while you eat. Measure its steps with gridcade.distances, and keep four cells "
                  "between you. Of the moves that do so and lead into no dead end, take the one with the nearest dot."),
       .goal = N_("One star: 80% of the dots on your first life. Two: 90%. Three: all of them."),
       .hint = N_("This ignores the ghost."),
       .kind = kind,
       .setup = board_with_a_ghost,
       .last_tick = 2 * minute,
       .grade = grade_survival,
       .spared_games = 1},
      {.name = "pellets",
       .title = N_("Pellets"),
       .task =
           N_("After a pellet, which is an o in the grid, the ghosts flee and can be eaten. state['fright'] counts the "
              "ticks that are left for that. Save each pellet until the ghosts are out and near, and then chase those "
              "whose mode is 'frightened'. You have two minutes."),
       .goal = N_("One star: eat 7 ghosts. Two: eat 10. Three: eat 13."),
       .hint = N_("Choose between the prey, a pellet and a dot here."),
       .kind = kind,
       .setup = board_of_pellets,
       .last_tick = 2 * minute,
       .grade = grade_hunting,
       .spared_games = 1},
  };
}

}  // namespace gridcade::exercises
