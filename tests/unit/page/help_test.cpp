// Whatever helps is counted, and a game without hints allows none of it.
#include "catalog/maze/kind.hpp"
#include "catalog/mosaic/kind.hpp"
#include "catalog/mosaic/options.hpp"
#include "page/user.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;

constexpr std::int64_t one_day_ms = 24LL * 60 * 60 * 1000;

Setup short_deal(bool has_hints = true) {
  Setup setup;
  setup.choose(mosaic::supply_option, 5);
  setup.choose(mosaic::hints_option, has_hints ? 0 : 1);
  return setup;
}

std::string handed_in(User& pupil) {
  pupil.close_dialogs().click(input::control::task).choose("Hand in").choose("Save file").close_dialogs();
  return pupil.tab->downloads.back().value;
}

bool shows_board(const User& user) { return !user.tab->app().frame().board.sprites().empty(); }

TEST_CASE("the solver makes its seed practice for the rest of the day, in every tab") {
  for (const char* address : {"game=maze&daily=2026-12-24", "game=maze"}) {
    Browser browser;
    User user(browser, address);
    if (user.tab->address() == "game=maze") user.keys("l").choose("All mazes").choose("The lure");
    SUBCASE("before the first move") {}
    SUBCASE("after a loss") {
      for (int step = 0; step < 4000 && user.state("status") != "lost"; ++step)
        user.keys(step % 40 < 20 ? "Right" : "Down", 6).keys(".");
      REQUIRE(user.state("status") == "lost");
    }
    REQUIRE(user.ticks(60).keys("j").ticks(30).is("watching"));
    CHECK(user.keys("Escape r").is("practice"));
    CHECK(user.reload().keys("r").is("practice"));
    CHECK(User(browser).keys("r").is("practice"));

    // A daily game stays practice once it has been played as such.
    browser.start_date_ms += one_day_ms;
    CHECK(user.reload().keys("r").is("practice") == (user.tab->address() != "game=maze"));
  }
}

TEST_CASE("a hint in one tab counts in another, also for a game that it does not show yet") {
  Browser browser;
  User other(browser, "game=mosaic&seed=5");
  other.keys("1 Left", 30).tab->hide();
  User(browser, "game=mosaic&seed=5").keys("g").tab->hide();
  other.tab->show();
  CHECK(other.ticks(1).keys("3 Enter").is("practice"));
}

TEST_CASE("in a task the solver is a hint, also after the end, and only for that pupil") {
  Setup setup;
  setup.files = {"1 4\nS..T\n"};
  Browser browser;
  User user(browser, task_link(maze::kind(), setup));
  CHECK_FALSE(user.fill_in("Anna").win_maze().keys("j Escape").is("practice"));
  CHECK(handed_in(user).contains("\nhints 1\n"));
  CHECK(user.keys("r").is("practice"));
  CHECK_FALSE(user.click(input::control::task).choose("Next pupil").fill_in("Ben").keys("Right", 12).is("practice"));
}

TEST_CASE("a puzzle that is made from the live position is a hint for that game") {
  for (const char* use : {"1 move", "Copy link", "Save file"}) {
    for (const char* screen : {"F6", "v"}) {
      Browser browser;
      User user(browser, task_link(mosaic::kind(), {}));
      user.fill_in("Anna")
          .keys("Enter Right Enter Up Enter")
          .keys(screen)
          .click(input::control::menu)
          .choose("Practice")
          .choose("Make a puzzle")
          .choose(use);
      user.tab->go_to(task_link(mosaic::kind(), {}));
      CHECK(user.come_back_as("Anna").is("practice"));
      CHECK(handed_in(user).contains("\nhints 1\n"));
    }
  }
}

TEST_CASE("a task without hints refuses all help") {
  Browser browser;
  User user(browser, task_link(mosaic::kind(), short_deal(/*has_hints=*/false)));
  const std::string played = user.fill_in("Anna").keys("Enter Right Enter Up Enter").replay();
  SUBCASE("a hint") { user.keys("g"); }
  SUBCASE("an undo") { user.keys("u"); }
  SUBCASE("a take-over") { CHECK(user.keys("v Left t").is("watching")); }
  SUBCASE("a take-over from the list") { user.list("Suspended").choose("Watch").keys("End Left t"); }
  SUBCASE("a puzzle") { user.keys("Escape").choose("Practice").choose("Make a puzzle").choose("1 move").keys("F6"); }
  CHECK(std::string(user.tab->spoken + user.tab->toast + user.tab->dialog_json).contains("Hints and undo are off"));
  CHECK(user.close_dialogs().keys("3").replay() == played);

  CHECK(user.lay(61).ticks(300).keys("Escape").choose("Practice").choose("Review").toast() ==
        Contains("Hints and undo are off"));
}

TEST_CASE("a review leaves a finished game its record, but the next attempt at that deal is practice") {
  Browser browser;
  User user(browser, "game=mosaic&seed=2&supply=5&hints=off");
  CHECK(user.lay(61).ticks(300).choose("Review").ticks(60).heading() == "Review");
  CHECK_FALSE(user.keys("Escape").is("practice"));
  CHECK(user.keys("r").is("practice"));
  CHECK_FALSE(user.keys("l").choose("A new deal").is("practice"));
}

TEST_CASE("slow motion is refused where hints are off") {
  for (const bool has_hints : {true, false}) {
    Browser browser;
    User user(browser, has_hints ? "game=mosaic&clock=on" : "game=mosaic&clock=on&hints=off");
    user.keys(",").choose("Game speed: 50%").keys("Escape Enter", 60);
    CHECK(user.is("practice") == has_hints);
    CHECK((user.number("tick") < 40) == has_hints);
  }
}

TEST_CASE("while the clock stands, the board is hidden") {
  Browser browser;
  User user(browser, "game=mosaic&seed=1&clock=on");
  CHECK(shows_board(user));
  REQUIRE(shows_board(user.keys("Enter Right Enter Up", 10)));
  SUBCASE("in a pause") { user.click(input::control::pause); }
  SUBCASE("behind a dialog") { user.keys("?"); }
  SUBCASE("in its replay") { user.keys("v"); }
  SUBCASE("after its replay") { user.keys("v Escape"); }
  SUBCASE("after a reload") { user.reload(); }
  SUBCASE("from the list") { user.keys("l").choose("A new deal").list("Suspended").choose("Watch"); }
  SUBCASE("by its own link") { user.tab->change_address(link_to("replay", user.replay())); }
  CHECK_FALSE(shows_board(user.ticks(1)));
  CHECK(user.tab->app().frame().pictures.sprites().empty());
  CHECK(user.hud().speech.empty());
}

TEST_CASE("the clock runs again as soon as the board is shown") {
  Browser browser;
  User user(browser, "game=mosaic&seed=1&clock=on");
  user.keys("Enter Right Enter Up Enter", 10);
  SUBCASE("after a pause") { user.keys("Tab Space"); }
  SUBCASE("after an undo by the mouse") { CHECK(user.click(input::control::undo).is("practice")); }
  SUBCASE("after a take-over") { user.keys("v Left t"); }
  const std::int64_t tick = user.number("tick");
  CHECK(shows_board(user.ticks(5)));
  CHECK(user.number("tick") == tick + 5);
}

TEST_CASE("at an asked sum, the replay does not show the score either") {
  Browser browser;
  User user(browser, "game=mosaic&seed=1&answers=asked");
  user.open("6 - 2 9 + _\n5 + _ 11 * 8\n3 7 + 1 / _\n9 - 4 12 * _\n7 + 3 _ 10 -\n")
      .keys("Enter Up Right Enter Down Enter Up Left Enter");
  REQUIRE(user.hints() == Contains("Give the answer"));
  CHECK(user.keys("v").is("watching"));
  CHECK_FALSE(user.stat("SCORE"));
  CHECK(user.keys("Left").stat("SCORE") == 0);
}

TEST_CASE("a deleted attempt keeps its place in the hand-in's counts") {
  Browser browser;
  User user(browser, task_link(mosaic::kind(), short_deal()));
  user.fill_in("Anna").keys("g Enter g Enter r").lay(3).list("Suspended");
  const std::vector<ui::ButtonKey> keys = keys_of(*user.shown_dialog());
  const auto is_second_rows_delete = [](const ui::ButtonKey& key) {
    return key.part == ui::ButtonKey::Part::item && key.index == 1 && key.column == 2;
  };
  REQUIRE(user.items().at(1).contains("2 moves"));
  user.press(static_cast<int>(std::ranges::find_if(keys, is_second_rows_delete) - keys.begin())).choose("Delete");
  CHECK(user.items().size() == 1);
  CHECK(handed_in(user).contains("\nhints 2\nundos 0\nattempts 2\n"));
}

TEST_CASE("a later date's daily game is practice, and counts for no streak when its day comes") {
  Browser browser;
  User user(browser, "game=mosaic&daily=2026-12-26");
  CHECK(user.lay(61).ticks(600).dialog() == Contains("This was practice"));
  browser.start_date_ms += one_day_ms;
  CHECK(user.reload().click(input::control::today).dialog() == Contains("DAYS IN A ROW 0\n"));
  CHECK(user.items().at(3) == "Daily mosaic, Not played yet");
}

TEST_CASE("a daily game with other options is an ordinary game on its map, and the daily game waits") {
  Browser browser;
  User user(browser, "game=maze&daily=today");
  const std::string daily = user.keys("Right Down", 12).keys("Space").replay();
  const std::string map = user.keys("e").state("draft");
  user.keys("Escape").choose("Leave the editor").keys("l").choose("Options").choose("Mode: turns").choose("Play");
  CHECK(user.hud().title == "The map of 25\u00a0December, by turns");
  CHECK(user.keys("e Escape").choose("Copy the game's map").state("draft") == map);
  CHECK(user.keys("Escape").choose("Leave the editor").win_maze().dialog() != Contains("Share result"));

  CHECK(user.click(input::control::today).dialog() == Contains("DAYS IN A ROW 0\n"));
  CHECK(user.items().at(2) == "Daily maze, Go on with it");
  CHECK(user.choose("Daily maze").replay() == daily);
}

}  // namespace
}  // namespace gridcade::test
