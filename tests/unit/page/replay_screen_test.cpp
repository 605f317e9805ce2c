// Watching, rewinding, taking over and sharing.
#include "catalog/arcade/kind.hpp"
#include "page/user.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;

const Recording& watched_game() {
  static const Recording recording = bot_recording(arcade::kind(), built_in_setup(arcade::kind()), 1500);
  return recording;
}

/// Checks that the page shows exactly what play gave, and returns the tick.
Tick shown_tick(const User& user) {
  Timeline timeline = watched_game().timeline;
  timeline.seek(static_cast<Tick>(user.number("tick")));
  CHECK(user.hash() == to_text(timeline.now().hash()));
  return timeline.now().tick();
}

TEST_CASE("keys work a replay both ways and at any speed, and never change it") {
  Browser browser;
  User user(browser);
  const std::string file = write_recording(watched_game());
  CHECK(shown_tick(user.open(file)) == 1500);
  CHECK(shown_tick(user.keys("Home Right")) == 1);
  const Tick played = shown_tick(user.keys("Space", 60));
  CHECK(std::abs(played - 61) <= 1);
  CHECK(shown_tick(user.keys("a", 10)) == played + 10);
  const Tick fast = shown_tick(user.keys("Up Up Up Up Up Up", 0).ticks(30));
  CHECK(std::abs(fast - played - 10 - 16 * 30) <= 1);
  const Tick slow = shown_tick(user.keys("Down Down Down Down Down Down", 0).keys("b", 40));
  CHECK(std::abs(fast - slow - 10) <= 1);
  CHECK(shown_tick(user.keys("Left", 30)) == slow - 1);
  CHECK(shown_tick(user.keys("End PageUp")) == watched_game().timeline.marks().back().tick);
  CHECK(shown_tick(user.keys("Home PageDown")) == watched_game().timeline.marks().front().tick);
  user.tab->event().seek(777);
  CHECK(shown_tick(user) == 777);
  CHECK(user.keys("f").tab->downloads.at(0).value == file);
}

TEST_CASE("a dialog stops a replay, and the HUD's pause button starts it again") {
  Browser browser;
  User user(browser);
  const Tick stopped = shown_tick(user.open(write_recording(watched_game())).keys("Space", 20).keys("?"));
  CHECK(user.dialog() == Contains("T Take over from here"));
  CHECK(shown_tick(user.keys("Escape", 20)) == stopped);
  user.click(*user.hud().pause.control);
  CHECK(shown_tick(user.ticks(20)) > stopped);
}

TEST_CASE("pauses, dialogs and other screens leave no trace in a game") {
  Browser browser;
  const std::string plain = User(browser, "seed=1").keys("Left", 50).keys("Right", 400).replay();
  Browser other;
  User user(other, "seed=1");
  user.keys("Left", 50).keys("Space ? Escape l Escape 2 1 v Home Escape e Escape", 9).choose("Leave the editor");
  CHECK(user.keys("Right", 400).replay() == plain);
}

TEST_CASE("taking over plays on from there as practice, and Esc goes back to one's own game") {
  Browser browser;
  User user(browser, "seed=1");
  const std::string file = write_recording(watched_game());
  CHECK(user.open(file).keys("Escape").number("seed") == 1);
  user.open(file).tab->event().seek(400);
  CHECK(shown_tick(user.keys("t", 20)) == 400);
  CHECK(user.hints() == Contains("Press one to go on"));
  CHECK(user.keys("Down", 50).number("tick") == 450);
  CHECK((user.is("practice") && user.replay().contains("\n400 down\n")));
}

TEST_CASE("a game that is over cannot be taken over, but a new one keeps its map and options") {
  Browser browser;
  User user(browser);
  CHECK(user.open(project_file("tests/release/1/replays/maze-turns-hard.txt")).keys("t").toast() ==
        Contains("has ended at this point"));
  CHECK(user.keys("n").state("status") == "ready");
  CHECK((user.replay().contains("mode turns") && !user.is("practice")));
}

TEST_CASE("a maze game is saved as a position log, which can only be watched") {
  Browser browser;
  User user(browser, "game=maze&seed=5");
  user.win_maze().choose("Share").choose("Save log");
  const auto [name, log] = user.tab->downloads.at(0);
  CHECK(name == "gridcade-maze-5.log");
  CHECK(user.open(log).keys("Space", 35).number("tick") == 3);
  for (const char* key : {"t", "k"}) CHECK(user.keys(key).toast() == Contains("can only be watched"));
}

TEST_CASE("Backspace rewinds as far as the start, and that game sets no record") {
  Browser browser;
  User user(browser, "game=maze");
  const std::int64_t part = user.open_maze("S.T").keys("Right", 200).hold("Backspace").ticks(30).number("tick");
  CHECK((part > 100 && part < 190));
  CHECK(user.ticks(120).release("Backspace").number("tick") == 0);
  CHECK(user.win_maze().dialog() == Contains("This was practice"));
  CHECK(user.list("Records").items().empty());
}

TEST_CASE("I shows the five seconds before a death again, and comes back with nothing changed") {
  Browser browser;
  User user(browser, "seed=1");
  user.keys("Right");
  while (user.number("lives") == 3) user.ticks(1);
  const std::int64_t death = user.number("tick");
  const std::string replay = user.ticks(50).replay();
  CHECK(user.hints() == Contains("I See that again"));
  CHECK(std::abs(user.keys("i").number("tick") - std::max<std::int64_t>(death - 300, 0)) <= 1);
  CHECK(user.ticks(400).replay() == replay);
  CHECK((user.is("paused") && !user.is("watching")));
}

TEST_CASE("a reload opens a friend's link again while it is watched, and otherwise one's own game") {
  Browser browser;
  User user(browser, link_to("replay", write_recording(watched_game())));
  CHECK(user.reload().is("watching"));
  const std::string own = user.keys("n Left", 30).keys("c").replay();
  CHECK(user.reload().replay() == own);
  CHECK_FALSE(user.is("watching"));
}

TEST_CASE("a refused file leaves the game untouched, and its name stays text") {
  Browser browser;
  User user(browser, "seed=1");
  const std::string replay = user.keys("Left", 30).replay();
  CHECK(user.open("1 3\nS.S", "<b>\"%s\x1b").heading() == "NOT OPENED");
  CHECK(user.tab->dialog_json.contains(R"(<b>\"%s)"));
  CHECK(user.tab->file_reports.back().contains(R"("line":2,"column":3)"));
  CHECK(user.open(std::string("\0\1\2", 3)).heading() == "NOT OPENED");
  CHECK(user.keys("Escape Escape").replay() == replay);
  CHECK(user.keys("o").tab->file_choosers == 1);
}

}  // namespace
}  // namespace gridcade::test
