#include <string>

#include "allocations.hpp"
#include "arcade/invariants.hpp"
#include "arcade/play.hpp"
#include "arcade/wild_map.hpp"
#include "games/arcade/bots.hpp"

namespace gridcade::arcade {
namespace {

void tick_with(State& state, auto& bot) {
  const std::optional<Command> command = bot(state);
  state = step(std::move(state), commands_of(command));
}

Auditor audit_game(State state, auto bot, Tick ticks) {
  Auditor auditor;
  const char* fault = nullptr;
  for (State before; fault == nullptr && state.tick < ticks && !is_over(state.status);) {
    before = state;
    tick_with(state, bot);
    fault = auditor.audit(before, state);
  }
  CAPTURE(state.tick);
  CHECK(std::string(fault == nullptr ? "" : fault) == "");  // NOLINT(readability-container-size-empty): shows the fault
  return auditor;
}

TEST_CASE("on the built-in boards no ghost turns back, nobody enters a wall or another, and the score adds up") {
  int ghosts_eaten = 0;
  for (std::uint32_t seed = 0; seed < 45; ++seed) {
    CAPTURE(seed);
    const State start = built_in_game(seed, 1 + static_cast<int>(seed % 15));
    ghosts_eaten += audit_game(start, RandomBot(Seed{seed}), 4000).ghosts_eaten +
                    audit_game(start, SmartBot(Seed{seed}), 6000).ghosts_eaten;
  }
  CHECK(ghosts_eaten > 100);
}

TEST_CASE("the same holds on wild maps") {
  int ghosts_eaten = 0;
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    const std::string map = wild_map(seed);
    CAPTURE(map);
    const State start = game_on(map, seed, 1 + static_cast<int>(seed % 15));
    ghosts_eaten += audit_game(start, RandomBot(Seed{seed}), 1000).ghosts_eaten +
                    audit_game(start, SmartBot(Seed{seed}), 1000).ghosts_eaten;
  }
  CHECK(ghosts_eaten > 100);
}

TEST_CASE("the same holds in classic and endless games, but a pellet or a new phase turns classic ghosts back") {
  int turns_back = 0;
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const bool is_wild = seed >= 12;
    const Terms terms{.rules = is_wild || seed % 3 != 0 ? Rules::classic : Rules::sight,
                      .is_immortal = seed % 4 == 3,
                      .endless = !is_wild && seed % 3 != 1 ? std::optional(Seed{seed}) : std::nullopt};
    const auto course = (is_wild ? game_on(wild_map(seed)) : built_in_game()).course;
    const State start = new_game(course, Seed{seed}, 1 + static_cast<int>(seed % 15), terms);
    turns_back += audit_game(start, SmartBot(Seed{seed}), is_wild ? 1000 : 6000).turns_back;
  }
  CHECK(turns_back > 100);
}

TEST_CASE("the smart bot clears level 1 on most seeds") {
  int cleared = 0;
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    State state = built_in_game(seed);
    for (SmartBot bot(Seed{seed}); state.level == 1 && !is_over(state.status) && state.tick < 20000;)
      tick_with(state, bot);
    cleared += state.level - 1;
  }
  CHECK(cleared >= 18);
}

TEST_CASE("a tick allocates nothing, through pellets, deaths and new levels") {
  const std::size_t at_first = test::allocations_so_far();
  AnyState state(built_in_game(1, 10));
  REQUIRE(test::allocations_so_far() > at_first);
  AnyState before = state;
  SmartBot bot(Seed{1});
  std::size_t allocations = 0;
  while (!state.is_last()) {
    const std::optional<Command> command = bot(state.as<State>());
    const std::size_t count = test::allocations_so_far();
    before = state;
    state.advance(commands_of(command));
    allocations += test::allocations_so_far() - count;
  }
  CHECK(state.as<State>().level > 10);
  CHECK(allocations == 0);
}

}  // namespace
}  // namespace gridcade::arcade
