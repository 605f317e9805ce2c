#include "timeline/timeline.hpp"

#include "arcade/play.hpp"
#include "catalog/catalog.hpp"
#include "maze/play.hpp"
#include "timeline/tick_clock.hpp"

namespace gridcade {
namespace {

/// Plays on at the cursor with a bot, and adds each new state's JSON to `states`.
void play_on(Timeline& timeline, const Bot& bot, Tick until, std::vector<std::string>& states) {
  states.resize(static_cast<std::size_t>(timeline.now().tick()));
  for (states.push_back(timeline.now().to_json()); !timeline.now().is_last() && timeline.now().tick() < until;) {
    const std::optional<Command> command = bot(timeline.now());
    timeline.play(commands_of(command));
    states.push_back(timeline.now().to_json());
  }
}

/// Counts the seeks, far and near and both ways, that give another state than play gave.
int wrong_seeks(Timeline& timeline, const std::vector<std::string>& states, Random& random) {
  int wrong = 0;
  for (int count = 0; count < 120; ++count) {
    const Tick near = std::clamp(timeline.now().tick() + random.below(41) - 30, 0, timeline.length());
    const Tick tick = count % 3 == 0 ? random.below(timeline.length() + 1) : near;
    while (!timeline.seek_within(tick, 1 + random.below(300))) continue;
    wrong += timeline.now().to_json() == states[static_cast<std::size_t>(tick)] ? 0 : 1;
    wrong += timeline.last().to_json() == states.back() ? 0 : 1;
  }
  return wrong;
}

TEST_CASE("seeking to any tick from any other gives the state that play gave, after taking over too") {
  for (const CatalogEntry& game : catalog()) {
    for (std::uint32_t seed = 0; seed < 6; ++seed) {
      Setup setup = built_in_setup(*game.kind, game.kind->built_in.size() - 1);
      setup.seed = Seed{seed};
      Timeline timeline(game.kind->start(setup)->value);
      Random random(setup.seed, Stream::effects);
      std::vector<std::string> states;
      for (const BotKind bot : {BotKind::smart, BotKind::random, BotKind::smart}) {
        play_on(timeline, game.make_bot(bot, setup.seed), timeline.now().tick() + 1200, states);
        REQUIRE(timeline.length() + 1 == std::ssize(states));
        CHECK(wrong_seeks(timeline, states, random) == 0);
      }
    }
  }
}

TEST_CASE("seeking stays right once a long game's snapshots have been thinned out") {
  Timeline timeline{AnyState(maze::game_on("STX...\nXXX.G."))};
  const Command wait{&maze::wait_verb};
  timeline.play({&wait, 1});
  std::vector<std::pair<Tick, Hash>> samples;
  while (timeline.length() < 270'000) {
    timeline.play({});
    if (timeline.length() % 9973 == 0) samples.emplace_back(timeline.length(), timeline.now().hash());
  }
  for (const auto& [tick, hash] : samples) {
    timeline.seek(tick);
    CHECK(timeline.now().hash() == hash);
  }
}

TEST_CASE("in the maze a step is the next move of any object, and keys and the end are marked") {
  Timeline timeline{AnyState(maze::game_on("SK.TXG."))};
  const Command right = steer(Direction::right);
  for (Tick tick = 0; tick <= 40; ++tick) timeline.play(tick % 20 == 0 ? Commands(&right, 1) : Commands());
  for (const auto& [from, to] : {std::pair{0, 1}, {1, 16}, {16, 21}, {21, 31}, {31, 41}}) {
    CHECK(timeline.next_step(from, Toward::end) == to);
    CHECK(timeline.next_step(to, Toward::start) == from);
  }
  CHECK(timeline.next_mark(0, Toward::end) == 1);
  CHECK(timeline.next_mark(1, Toward::end) == 41);
  CHECK(timeline.next_mark(41, Toward::start) == 1);
  CHECK(timeline.marks().back().mark == Mark::milestone);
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

TEST_CASE("a cleared board is marked, past the last mark lies the end, and nothing follows a game's last state") {
  Timeline timeline{AnyState(arcade::game_on("%P..%"))};
  while (!timeline.now().is_last()) timeline.play(commands_of(steer(Direction::right)));
  const Tick length = timeline.length();
  REQUIRE(timeline.marks().size() == 1);
  CHECK((timeline.marks()[0].tick == length && timeline.marks()[0].mark == Mark::milestone));
  CHECK(std::pair(timeline.next_mark(length, Toward::start), timeline.next_mark(length, Toward::end)) ==
        std::pair(0, length));
  timeline.play(commands_of(steer(Direction::left)));
  CHECK((timeline.length() == length && std::ssize(timeline.commands()) == length));
}

}  // namespace
}  // namespace gridcade
