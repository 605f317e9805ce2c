#include "timeline/timeline.hpp"

#include "arcade/play.hpp"
#include "catalog/catalog.hpp"
#include "timeline/tick_clock.hpp"

namespace gridcade {
namespace {

TEST_CASE("a played game is its start plus its recorded commands") {
  for (const CatalogEntry& game : catalog()) {
    Timeline timeline(game.kind->start(built_in_setup(*game.kind))->value);
    const Bot bot = game.make_bot(BotKind::random, Seed{7});
    while (!timeline.now().is_last() && timeline.now().tick() < 3000) {
      const std::optional<Command> command = bot(timeline.now());
      timeline.play(command ? Commands(&*command, 1) : Commands());
    }
    REQUIRE_FALSE(timeline.commands().empty());

    AnyState again = timeline.start();
    for (const TimedCommand& timed : timeline.commands()) {
      while (again.tick() < timed.tick) again.advance({});
      again.advance({&timed.command, 1});
    }
    while (again.tick() < timeline.now().tick()) again.advance({});
    CHECK(again.to_json() == timeline.now().to_json());
  }
}

TEST_CASE("a copy of a state is a game of its own, and the hash tells states apart") {
  const AnyState start(arcade::built_in_game(1));
  AnyState copy = start;
  copy.advance({});
  CHECK(start.tick() == 0);
  CHECK(copy.hash() != start.hash());
  CHECK(AnyState(arcade::built_in_game(1)).hash() == start.hash());
  CHECK(AnyState(arcade::built_in_game(2)).hash() != start.hash());
}

TEST_CASE("the clock plays 60 ticks a second on any screen") {
  for (const int hertz : {10, 30, 60, 75, 120, 144, 240}) {
    TickClock clock;
    int ticks = 0;
    for (int frame = 0; frame < 10 * hertz; ++frame) ticks += clock.ticks_due(1.0 / hertz);
    CHECK(static_cast<double>(ticks) + static_cast<double>(clock.blend()) == doctest::Approx(600));
  }
}

TEST_CASE("the clock does not catch up after a stall, nor run backward") {
  TickClock clock;
  CHECK(clock.ticks_due(30) == 8);
  CHECK(clock.ticks_due(0) == 0);
  CHECK(clock.ticks_due(-5) == 0);
}

}  // namespace
}  // namespace gridcade
