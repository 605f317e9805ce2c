#include "arcade/play.hpp"
#include "arcade/variant_invariants.hpp"
#include "catalog/catalog.hpp"

namespace gridcade::arcade {
namespace {

using enum Direction;

void send(Versus& state, PlayerId player, Direction way) {
  const Command command = steer_as(player, way);
  state = step(std::move(state), {&command, 1});
}

void idle_until(Versus& state, auto condition) {
  for (int ticks = 0; !condition() && ticks < 5000; ++ticks) state = step(std::move(state), {});
  REQUIRE(condition());
}

TEST_CASE("the steered ghost goes straight on, keeps an early turn, and never turns back") {
  Versus state =
      new_versus(game_on("%%%%%%%%%%%\n%G        %\n%%% %% %% %\n%%% %% %% %\n%%%P......%\n%%%%%%%%%%%"), Seed{}, 2);
  const Motion& ghost = state.ghosts.front().motion;
  send(state, PlayerId::second, left);
  CHECK(state.status == Status::playing);
  // It sees PacMan down the first side corridor, where an ordinary ghost would turn.
  idle_until(state, [&] { return ghost.cell.col == 4; });
  CHECK(ghost.heading == right);
  send(state, PlayerId::second, down);
  idle_until(state, [&] { return ghost.heading == down; });
  CHECK(ghost.cell == Cell{1, 6});
}

TEST_CASE("a catch or a cleared board changes the roles, and the totals decide after the last round") {
  Versus state = new_versus(game_on("%%%%%%%%%%%%%%%\n%..P        G.%\n%%%%%%%%%%%%%%%"), Seed{}, 4);
  const Hash board = state.board().fingerprint();
  send(state, PlayerId::first, left);
  idle_until(state, [&] { return state.round == 2; });
  CHECK(std::tuple(state.pacman(), state.food_left, state.board().fingerprint()) ==
        std::tuple(PlayerId::second, 3, board));
  send(state, PlayerId::first, left);
  CHECK_FALSE(state.player.wanted);
  idle_until(state, [&] { return state.round == 3; });
  CHECK(state.scores() == Scores{20, 0});
  idle_until(state, [&] { return state.round == 4; });
  send(state, PlayerId::second, left);
  idle_until(state, [&] { return is_over(state.status); });
  CHECK(std::tuple(state.status, state.scores()) == std::tuple(Status::finished, Scores{20, 20}));

  state = new_versus(game_on("%%%%%%%%%%%%%%\n%.P         G%\n%%%%%%%%%%%%%%"), Seed{}, 2);
  send(state, PlayerId::first, left);
  idle_until(state, [&] { return state.round == 2; });
  CHECK(state.scores() == Scores{10, 0});
}

TEST_CASE("both rounds have the same ghosts, so the same keys give the same score") {
  Versus state = new_versus(built_in_game(5), Seed{5}, 2);
  std::vector<Tick> lengths;
  for (const PlayerId player : both_players) {
    send(state, player, left);
    idle_until(state, [&] { return state.status == Status::playing; });
    const Tick began = state.status_since;
    idle_until(state, [&] { return state.status == Status::dying; });
    lengths.push_back(state.tick - began);
    idle_until(state, [&] { return state.status != Status::dying; });
  }
  CHECK(lengths.front() == lengths.back());
  CHECK(state.scores().front() == state.scores().back());
}

TEST_CASE("bots play Versus by its rules, and the smart one beats the random one from either side") {
  for (std::uint32_t seed = 0; seed < 4; ++seed) {
    Setup setup = built_in_setup(kind());
    setup.seed = Seed{seed};
    setup.choose(players_option, 2);
    const bool is_first_smart = seed % 2 == 0;
    const std::vector<Bot> bots = entry_of(kind()).make_bots(is_first_smart ? BotKind::smart : BotKind::random,
                                                             is_first_smart ? BotKind::random : BotKind::smart, setup);
    AnyState state = kind().start(setup)->value;
    while (!state.is_last()) {
      const Versus before = state.as<Versus>();
      std::vector<Command> commands;
      ask_bots(bots, state, commands);
      state.advance(commands);
      if (const char* fault = fault_in_versus(before, state.as<Versus>())) FAIL(std::string(fault));
    }
    const Scores scores = state.as<Versus>().scores();
    CHECK((scores.front() > scores.back()) == is_first_smart);
  }
}

}  // namespace
}  // namespace gridcade::arcade
