#include "catalog/catalog.hpp"
#include "catalog/maze/kind.hpp"
#include "catalog/mosaic/kind.hpp"
#include "maze/play.hpp"
#include "refusal.hpp"
#include "replay/log_writer.hpp"
#include "replay/verifier.hpp"

namespace gridcade {
namespace {

using doctest::Contains;
using test::errors_of;
using test::warnings_of;

Reading<VerifiedReplay> open(std::string text) { return ReplayVerifier(std::move(text), all_kinds()).finish(); }

Recording bot_game(const GameKind& kind, const Setup& setup, Tick ticks, BotKind bot_kind = BotKind::smart) {
  Recording recording = new_recording(kind, setup);
  Timeline& timeline = recording.timeline;
  for (const Bot bot = entry_of(kind).make_bot(bot_kind, setup.seed);
       timeline.length() < ticks && !timeline.now().is_last();) {
    const std::optional<Command> command = bot(timeline.now());
    timeline.play(commands_of(command));
  }
  return recording;
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
  REQUIRE(text.contains(old));
  return text.replace(text.find(old), old.size(), with);
}

/// A long corridor, walked at one step a second.
std::string stroll() {
  Setup setup;
  setup.files = {"S..............T"};
  Recording recording = new_recording(maze::kind(), setup);
  const Command right = steer(Direction::right);
  while (!recording.timeline.now().is_last()) {
    recording.timeline.play(recording.timeline.length() % 60 == 0 ? Commands(&right, 1) : Commands());
  }
  return write_recording(recording);
}

TEST_CASE("a replay reads back as the same game, at any length and wherever the cursor was") {
  for (const GameKind* kind : all_kinds()) {
    for (const Tick ticks : {0, 1, 300, 301, 2000}) {
      Recording recording = bot_game(*kind, built_in_setup(*kind, kind->built_in.size() - 1), ticks);
      recording.practice = ticks == 300;
      const std::string last = recording.timeline.now().to_json();
      recording.timeline.seek(ticks / 2);
      const std::string text = write_recording(recording);
      const auto played = open(text);
      REQUIRE(warnings_of(played) == "");
      CHECK(played->value.recording.timeline.now().to_json() == last);
      CHECK(write_recording(played->value.recording) == text);
    }
  }
}

TEST_CASE("an altered replay is refused, with the first tick found to differ") {
  const std::string text = stroll();
  for (const auto& [old, with, error] : {std::tuple{"seed 0", "seed 1", "at tick 0;"},
                                         {"|S..", "|.S.", "at tick 0;"},
                                         {"360 right", "360 left", "at tick 600; it last agreed at tick 300"},
                                         {"won 15", "won 14", "at tick 841"},
                                         {"won 15", "lost 15", "at tick 841"},
                                         {"end 841", "end 900", "at tick 841"},
                                         {"practice no", "practice yes", "at tick 841"},
                                         {"60 right\n", "60 right\n75 up\n", "at tick 841"},
                                         {"60 right", "60 fly", "'fly' is not a command"},
                                         {"|S..", "|...", "11:2: The map has no start"},
                                         {"end 841", "end 5184001", "limit of 24 hours"}}) {
    CHECK(errors_of(open(replaced(text, old, with))) == Contains(error));
  }
  CHECK(errors_of(open(text + text)) == Contains("more after the replay's end"));
}

TEST_CASE("a replay from a newer version says so") {
  for (const auto& [old, with] : {std::pair{"replay 1", "replay 2"},
                                  {"maze 1", "maze 2"},
                                  {"game maze", "game chess"},
                                  {"option mode", "option fog"}}) {
    CHECK(errors_of(open(replaced(stroll(), old, with))) == Contains("newer version"));
  }
}

TEST_CASE("a replay that is cut off anywhere plays up to its last whole line, and is never verified") {
  const std::string text = stroll();
  const std::size_t body = text.find("play\n") + 4;
  for (std::size_t size = 20; size < text.size() - 1; ++size) {
    CAPTURE(size);
    const auto played = open(text.substr(0, size));
    if (size < body) {
      CHECK(errors_of(played) == Contains("cut off"));
      continue;
    }
    REQUIRE(warnings_of(played) == Contains("cut off"));
    CHECK_FALSE(played->value.whole);
  }
  CHECK(open(text.substr(0, text.find("180 right") + 9))->value.recording.timeline.length() == 121);
  CHECK(open(text.substr(0, text.size() - 1))->value.whole);
}

TEST_CASE("a position log is played from its positions, and its last line gives the result") {
  const std::string log = "2 3\nSKT\nG..\n~GAME~\nS-1:1\tG-2:1\tK-1:2\t\nS-1:2\tG-2:2\t\n";
  for (const auto& [last, status] : {std::pair{"S-1:3\tG-2:2\t\n", Status::won},
                                     {"S-1:3\tG-1:3\t\n", Status::lost},
                                     {"S-1:2\tG-2:3\t\n", Status::playing}}) {
    const auto played = open(log + last);
    REQUIRE(warnings_of(played) == "");
    CHECK(played->value.recording.timeline.now().status() == status);
    CHECK(played->value.recording.timeline.length() == 2);
    CHECK(write_recording(played->value.recording) == log + last);
  }
  CHECK(warnings_of(open(log + "S-1:3\tG-2")) == Contains("7:1: The file is cut off"));
  CHECK(errors_of(open(log + "S-1:3\t\n")) == Contains("7:1: A line needs one S"));
  CHECK(errors_of(open(log + "S-1:3\tG-2:12\t\n")) == Contains("7:7: Row 2, column 12 is a wall or off the map"));
  CHECK(errors_of(open(log + "S-1:3\tG-2:2\tK-1:2\t\n")) == Contains("7:13: There is no key"));
}

TEST_CASE("in a log, ghosts keep their identity as they share and cross cells, and keys go by place") {
  auto played = open(
      "1 14\nSKKT......GG..\n~GAME~\nS-1:1\tG-1:11\tG-1:12\tK-1:3\tK-1:2\t\nS-1:2\tG-1:12\tG-1:11\tK-1:3\t\n"
      "S-1:2\tG-1:12\tG-1:12\tK-1:3\t\n");
  Timeline& timeline = played->value.recording.timeline;
  timeline.seek(1);
  CHECK(timeline.now().to_json().contains(R"({"id":0,"row":1,"col":12,"kind":"wanderer"},{"id":1,"row":1,"col":11,)"));
  CHECK(timeline.now().to_json().contains(R"("keys":[{"id":4,"row":1,"col":3}])"));
}

/// All that a log can tell: the JSON from the steps on.
std::string places_of(const AnyState& state) { return state.to_json().substr(state.to_json().find("\"steps\"")); }

TEST_CASE("a game on a large map, written as a log and read again, has the same moves and the same ending") {
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    Setup setup = built_in_setup(maze::kind(), 10 + seed % 2);
    setup.seed = Seed{seed};
    Recording played = bot_game(maze::kind(), setup, 3000, seed % 3 == 0 ? BotKind::random : BotKind::smart);
    Timeline& game = played.timeline;
    std::string log;
    for (LogWriter writer(played); writer.append_next(log);) continue;
    Timeline logged = open(log)->value.recording.timeline;
    CHECK(logged.last().status() == game.last().status());
    int differences = 0;
    game.seek(0);
    for (Tick line = 0; line <= logged.length(); ++line, game.seek(game.next_step(game.now().tick(), Toward::end))) {
      logged.seek(line);
      differences += places_of(logged.now()) == places_of(game.now()) ? 0 : 1;
    }
    CHECK(differences == 0);
  }
}

TEST_CASE("a log, a game in real time and a game of moves each say how they are watched and saved") {
  const auto traits = [](const Recording& game) {
    return std::tuple(game.has_rules(), game.can_be_raced(), game.ticks_are_counted(), game.pace(),
                      std::string(game.file_ending()));
  };
  CHECK(traits(open("1 2\nST\n~GAME~\nS-1:1\n")->value.recording) == std::tuple(false, false, true, 0.1F, ".log"));
  CHECK(traits(new_recording(maze::kind(), {})) == std::tuple(true, true, false, 1.F, ".txt"));
  CHECK(traits(new_recording(mosaic::kind(), {})) == std::tuple(true, true, true, 1.F / 90, ".txt"));
}

TEST_CASE("a game for two cannot be raced, and is worth nothing as a record") {
  for (const GameKind* kind : all_kinds()) {
    if (!std::ranges::contains(kind->options, &players_option)) continue;
    for (const int players : {1, 2}) {
      Setup setup = built_in_setup(*kind);
      setup.choose(players_option, players);
      Recording game = new_recording(*kind, setup);
      const std::vector<Bot> bots = entry_of(*kind).make_bots(BotKind::random, BotKind::random, setup);
      for (std::vector<Command> commands; game.timeline.length() < 600 && !game.timeline.now().is_last();
           commands.clear()) {
        ask_bots(bots, game.timeline.now(), commands);
        game.timeline.play(commands);
      }
      CHECK(game.is_for_two() == (players == 2));
      CHECK(game.can_be_raced() == (players == 1));
      CHECK(kind->result(game.timeline.last()).has_value() == (players == 1));
    }
  }
}

TEST_CASE("a log is read only by a game that declares a log format") {
  const std::array only_mosaic{&mosaic::kind()};
  CHECK(errors_of(ReplayVerifier("1 2\nST\n~GAME~\nS-1:1\n", only_mosaic).finish()) ==
        Contains("1:1: This is neither"));
}

TEST_CASE("a faulty position log is refused with the cause and the place") {
  const std::string map = "2 3\nSKT\nX..\n~GAME~\n";
  const std::initializer_list<std::pair<std::string, const char*>> cases{
      {map + "S", "5:1: 's' is not a place"},
      {map + "S1:1\n", "5:1: 's1:1' is not a place"},
      {map + "S-a:1\n", "5:1: 's-a:1' is not a place"},
      {map + "S-1:\n", "5:1: 's-1:' is not a place"},
      {map + "S-1:1\tB-1:2\n", "5:7: 'b-1:2' is not a place"},
      {map + "S-2:1\n", "5:1: Row 2, column 1 is a wall"},
      {map + "S-1:1\tK-1:1\n", "5:7: There is no key at row 1, column 1"},
      {map + "S-1:1\tK-2:3\n", "5:7: There is no key at row 2, column 3"},
      {map + "S-1:1\tS-1:2\n", "5:1: A line needs one S"},
      {map, "4:1: No positions follow"},
      {"1 2\nS.\n~GAME~\nS-1:1\n", "2:1: The map has no target"},
      {"1 2\nST\n~GAME~ over\n~PLAY~\nS-1:1\n", "1:1: This is neither a replay"},
      {"1 2\nST\n", "1:1: This is neither a replay"}};
  for (const auto& [log, cause] : cases) CHECK(errors_of(open(log)) == Contains(cause));
}

TEST_CASE("a log that is cut off is never verified, however many warnings its map draws") {
  const auto played = open("1 24\nSTabcdefhijlmnopqruvwyz1\n~GAME~\nS-1:1\nS-1");
  REQUIRE(warnings_of(played) == Contains("5:1: The file is cut off"));
  CHECK(!played->value.whole);
}

}  // namespace
}  // namespace gridcade
