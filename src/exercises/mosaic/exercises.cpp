#include "catalog/mosaic/kind.hpp"
#include "catalog/mosaic/options.hpp"
#include "exercises/exercise.hpp"
#include "formats/mosaic/puzzle.hpp"
#include "games/mosaic/bots.hpp"
#include "games/mosaic/puzzle_dealing.hpp"
#include "games/mosaic/rules.hpp"
#include "games/mosaic/solver.hpp"

namespace gridcade::exercises {
namespace {

/// No result can then reach 13, so a program needs to know nothing of gold, charges and chains.
constexpr mosaic::Symbols plain_symbols{mosaic::Signs::plus_minus, 6};

Setup plain_deal(Seed seed) {
  Setup setup;
  setup.seed = seed;
  setup.choose(mosaic::signs_option, std::to_underlying(plain_symbols.signs));
  setup.choose(mosaic::largest_option, plain_symbols.largest);
  setup.choose(mosaic::supply_option, 12);
  return setup;
}

Setup plain_duel(Seed seed) {
  Setup setup = plain_deal(seed);
  setup.choose(mosaic::supply_option, 20);
  setup.choose(players_option, 2);
  setup.choose(mosaic::opponent_option, std::to_underlying(mosaic::Opponent::easy));
  return setup;
}

mosaic::State after_greedy_move(const mosaic::State& state) {
  return after(state, best_move(state, mosaic::Skill::greedy));
}

/// One in which the greedy way earns no star.
Setup puzzle_of_two_moves(Seed seed) {
  for (Random random(seed, Stream::generator);;) {
    const mosaic::Puzzle puzzle = deal_puzzle({.laid = 4, .open = 4, .tiles = 3, .moves = 2}, plain_symbols, random);
    const mosaic::State start = new_puzzle(puzzle);
    const std::int64_t greedy = after_greedy_move(after_greedy_move(start)).score;
    if (greedy <= 0 || 4 * greedy >= 3 * solve(start).best.score) continue;
    Setup setup;
    setup.files = {write_puzzle(puzzle)};
    return setup;
  }
}

Grade grade_greed(const Timeline& game) {
  if (!game.last().is_last()) return {0, translate("It is not finished.")};
  mosaic::State state = game.start().as<mosaic::State>();
  std::int64_t possible = 0;
  for (const TimedCommand& move : game.commands().all()) {
    possible += after_greedy_move(state).score - state.score;
    state = after(state, move.command);
  }
  return {stars_from(100 * state.score / std::max<std::int64_t>(possible, 1), {75, 90, 100}),
          translate("Points: {0}. Possible: {1}.", {state.score, possible})};
}

Grade grade_foresight(const Timeline& game) {
  const std::int64_t score = game.last().digest().score;
  const std::int64_t best = solve(game.start().as<mosaic::State>()).best.score;
  return {stars_from(100 * score / best, {75, 90, 100}), translate("Points: {0}. Possible: {1}.", {score, best})};
}

Grade grade_duel(const Timeline& game) {
  const auto [own, bots] = game.last().digest().scores.value_or(Scores{});
  return {game.last().is_last() ? stars_from(own - bots, {1, 15, 30}) : 0,
          translate("You: {0}. The bot: {1}.", {own, bots})};
}

constexpr Phrase share_goal = N_("One star: 75% of the points that are possible. Two: 90%. Three: all of them.");

}  // namespace

std::vector<Exercise> mosaic_exercises() {
  const GameKind* const kind = &mosaic::kind();
  constexpr Tick most_moves = 100;
  return {
      {.name = "greedy",
       .title = N_("A greedy mosaic"),
       .task =
           N_("Always make the move that scores the most now. gridcade.vortices gives the three symbols at each corner "
              "that a move completes. Two numbers and a sign score their result, with the larger number first, and a "
              "result of 5 scores 6. Three numbers cost the largest, and three signs cost 13."),
       .goal = share_goal,
       .hint = N_("The symbols are such as ['6', '-', '2'], and '_' is a blank."),
       .kind = kind,
       .setup = plain_deal,
       .last_tick = most_moves,
       .grade = grade_greed},
      {.name = "look-ahead",
       .title = N_("Looking ahead"),
       .task = N_(
           "A puzzle has two moves, and the greedy first move spoils the second. gridcade.after gives the state after "
           "a move, and state['moves'] counts those that are left. Rate each first move together with the best "
           "second move that it allows."),
       .goal = share_goal,
       .hint = N_("Add the worth of the best second move."),
       .kind = kind,
       .setup = puzzle_of_two_moves,
       .last_tick = most_moves,
       .grade = grade_foresight},
      {.name = "duel",
       .title = N_("A duel against the bot"),
       .task =
           N_("You and the bot take turns with one hand of tiles, and each scores their own moves. A move is worth its "
              "points, less those of the best reply that it leaves. You have five seconds for a move, so look at the "
              "replies to your best few only."),
       .goal = N_("One star: win. Two: lead by 15 points. Three: lead by 30."),
       .hint = N_("Choose a better move here."),
       .kind = kind,
       .setup = plain_duel,
       .last_tick = most_moves,
       .grade = grade_duel,
       .spared_games = 1},
  };
}

}  // namespace gridcade::exercises
