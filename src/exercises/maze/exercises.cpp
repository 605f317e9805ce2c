#include "catalog/maze/kind.hpp"
#include "exercises/exercise.hpp"
#include "exercises/maze/maps.hpp"
#include "games/maze/par.hpp"

namespace gridcade::exercises {
namespace {

constexpr Tick turns(int count) { return count * maze::player_step_ticks; }

int par_in(const Timeline& game) { return par_of(*game.start().as<maze::State>().maze).steps; }

/// The limits are the most steps for one, two and three stars.
Grade grade_by_steps(const Timeline& game, int best, std::array<std::int64_t, most_stars> limits) {
  const std::int64_t steps = game.last().digest().score;
  if (game.last().status() == Status::lost) return {0, translate("A ghost caught the player.")};
  if (game.last().status() != Status::won) return {0, translate("The moves ran out before the target was reached.")};
  return {stars_from(-steps, {-limits[0], -limits[1], -limits[2]}),
          translate("Steps: {0}. Fewest: {1}.", {steps, best})};
}

Grade grade_shortest_way(const Timeline& game) {
  const int par = par_in(game);
  return grade_by_steps(game, par, {tick_limit, 2L * par, par});
}

Grade grade_order_of_keys(const Timeline& game) {
  const int par = par_in(game);
  return grade_by_steps(game, par, {par + nearest_key_detour - 2, par + 4, par});
}

Grade grade_dodging(const Timeline& game) {
  const int par = par_in(game);
  return grade_by_steps(game, par, {tick_limit, 3L * par, 2L * par});
}

Grade grade_escape(const Timeline& game) {
  const int best = solvers_steps(game.start().as<maze::State>()).value_or(par_in(game));
  return grade_by_steps(game, best, {tick_limit, 2L * best, best * 5L / 4});
}

constexpr Phrase shortest_way_goal =
    N_("One star: reach the target. Two: take at most twice the fewest steps. Three: take the fewest.");

}  // namespace

std::vector<Exercise> maze_exercises() {
  const GameKind* const kind = &maze::kind();
  return {
      {.name = "one-step",
       .title = N_("One step"),
       .task =
           N_("The game calls your function choose for each move, and it returns 'up', 'down', 'left' or 'right'. The "
              "target is one step away, but on another side each time. Compare its row and column with the "
              "player's. Rows count downward, and columns to the right."),
       .goal = shortest_way_goal,
       .hint = N_("Add the other ways here."),
       .kind = kind,
       .setup = one_step_maze,
       .last_tick = turns(5),
       .grade = grade_shortest_way,
       .forbids_searches = true},
      {.name = "corridor",
       .title = N_("A corridor"),
       .task =
           N_("The corridor winds, but never forks. gridcade.neighbours gives each open move, with the cell that it "
              "leads to. Remember where you have been, in a list outside choose, and never go back."),
       .goal = shortest_way_goal,
       .hint = N_("Return the move whose cell is not in visited."),
       .kind = kind,
       .setup = corridor_maze,
       .last_tick = turns(80),
       .grade = grade_shortest_way,
       .forbids_searches = true},
      {.name = "search",
       .title = N_("Breadth-first search"),
       .task = N_("Heading straight for the target gets stuck behind a wall, so rewrite steps_to. Keep a queue of "
                  "cells, with the target in it at first. Take the oldest, and add each neighbour that is not in steps "
                  "yet, as one step further. Repeat that until the queue is empty. Do this without "
                  "gridcade.shortest_path and gridcade.distances."),
       .goal = shortest_way_goal,
       .hint = N_("This ignores the walls. Search here instead."),
       .kind = kind,
       .setup = empty_maze,
       .last_tick = turns(200),
       .grade = grade_shortest_way,
       .forbids_searches = true},
      {.name = "keys",
       .title = N_("Keys in the best order"),
       .task = N_("The target opens once you have every key, and the nearest key is not always the best first. Try "
                  "every order, with 'for order in itertools.permutations(keys)', and count the way on to the target "
                  "too. gridcade.distances(state, cell) gives the steps from a cell to each other cell."),
       .goal = N_("One star: at most 8 steps more than the fewest. Two: at most 4 more. Three: the fewest."),
       .hint = N_("Go for the first key of the best order instead."),
       .kind = kind,
       .setup = keys_maze,
       .last_tick = turns(250),
       .grade = grade_order_of_keys},
      {.name = "wanderer",
       .title = N_("A wanderer"),
       .task =
           N_("A ghost takes one step at random after each of yours. gridcade.ghosts gives its cell, and shortest_path "
              "takes a list of cells as avoid. Keep out of every cell that the ghost could be in next. If that "
              "leaves no way to a goal, step away from the ghost."),
       .goal = N_(
           "One star: win. Two: take at most 3 times the fewest steps. Three: at most twice. Waiting costs no step."),
       .hint = N_("Put the dangerous cells into this list."),
       .kind = kind,
       .setup = wanderer_maze,
       .last_tick = turns(400),
       .grade = grade_dodging,
       .spared_games = 1},
      {.name = "hunter",
       .title = N_("The hunter"),
       .task = N_("The last ghost hunts you, and steps after every second move of yours. It rolls no dice, so you can "
                  "plan. Search breadth-first as before, but through situations in place of cells. next_situation "
                  "gives the one that follows a step, or else 'won' or 'lost'. Keep those that you have seen in a dict "
                  "or a set, since a list is too slow."),
       .goal = N_("One star: win. Two: take at most twice the fewest steps. Three: at most a quarter more than the "
                  "fewest. Waiting costs no step."),
       .hint = N_("Search from now, and return the first move toward a win."),
       .kind = kind,
       .setup = hunter_maze,
       .last_tick = turns(300),
       .grade = grade_escape},
  };
}

}  // namespace gridcade::exercises
