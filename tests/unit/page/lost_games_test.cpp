// The routes by which a game could be left, and that each of them keeps it.
#include "catalog/arcade/kind.hpp"
#include "page/user.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;
using store::ItemKind;

constexpr std::string_view tile_list =
    "6 - 2 9 + _\n5 + _ 11 * 8\n3 7 + 1 / _\n9 - 4 12 * _\n7 + 3 _ 10 -\n5 2 _ * 6 +\n1 + 6 _ 8 -\n2 + 2 _ 4 -\n";

/// Goes on with the newest suspended game whose row holds this text.
void resume(User& user, std::string_view text) {
  const std::vector<std::string> rows = user.list("Suspended").items();
  const auto row = std::ranges::find_if(rows, [&](const std::string& each) { return each.contains(text); });
  REQUIRE_MESSAGE(row != rows.end(), text, " is not in ", user.dialog());
  // Five lists to choose from, and then three buttons a row.
  user.press(5 + 3 * static_cast<int>(row - rows.begin()));
  user.ticks(1);
}

TEST_CASE("an address that is opened again goes on with the game that was played under it") {
  Browser browser;
  User user(browser, "game=mosaic&seed=7");
  const std::string hash = user.open(tile_list).lay(6).hash();
  user.tab->close();
  const User later(browser, "game=mosaic&seed=7");
  CHECK(later.number("tick") == 6);
  CHECK(later.hash() == hash);
  CHECK(User(browser, "game=mosaic&seed=8").number("tick") == 0);
}

TEST_CASE("every move is stored within two seconds, though an idle page draws no frames") {
  Browser browser;
  User user(browser, "game=mosaic&seed=7");
  for (int tiles = 1; tiles <= 6; ++tiles) {
    user.lay(1).ticks(119);
    CHECK(browser.database.items(ItemKind::game).at(0).number("ticks") == tiles);
    CHECK_FALSE(user.ticks(600).tab->wants_frame());
  }
  user.tab->kill();
  CHECK(User(browser).number("tick") == 6);
}

TEST_CASE("a running game is never more than two seconds ahead of what is stored") {
  Browser browser;
  User user(browser, "seed=1");
  user.keys("Left");
  for (int look = 0; look < 20; ++look) {
    const std::int64_t tick = user.ticks(25).number("tick");
    CHECK(tick - browser.database.items(ItemKind::game).at(0).number("ticks").value_or(0) <= 120);
  }
}

TEST_CASE("a reload loses nothing, even if the database has no time to answer") {
  Browser browser;
  User user(browser, "seed=1");
  user.keys("Left", 100);
  browser.is_database_late = true;
  SUBCASE("straight after a pause") { user.keys("Right", 10).keys("Space", 0); }
  SUBCASE("in full flow") { user.keys("Right", 10); }
  const std::string replay = user.replay();
  user.tab->close();
  browser.is_database_late = false;
  CHECK(user.reload().replay() == replay);
  CHECK(user.hud().banner.text == "Paused");
  CHECK(browser.local_storage.values.empty());
}

TEST_CASE("PacMan is suspended by every route that leaves it, and can still set a record") {
  const auto friends = [] {
    return write_recording(bot_recording(arcade::kind(), built_in_setup(arcade::kind()), 90));
  };
  const std::map<std::string, std::function<void(User&)>> routes{
      {"the editor's Save", [](User& user) { user.keys("e Down Space Escape").choose("Save").choose("Save"); }},
      {"the daily game", [](User& user) { user.keys("t"); }},
      {"R", [](User& user) { user.keys("r"); }},
      {"R in a pause", [](User& user) { user.keys("Space r"); }},
      {"the menu", [](User& user) { user.keys("Escape").choose("Restart"); }},
      {"changing Deaths", [](User& user) { user.keys("p").choose("Deaths: off").choose("Close"); }},
      {"changing Rules", [](User& user) { user.keys("l").choose("Options").choose("Rules: classic").choose("Play"); }},
      {"Restart after the editor", [](User& user) { user.keys("e Escape").choose("Leave the editor").keys("r"); }},
      {"a map", [](User& user) { user.open("%P..%"); }},
      {"a new address", [](User& user) { user.tab->change_address("seed=2"); }},
      {"a new visit", [](User& user) { user.tab->go_to("seed=2"); }},
      {"racing a friend", [&](User& user) { user.open(friends()).keys("k"); }},
      {"taking a friend's game over", [&](User& user) { user.open(friends()).keys("Left t"); }},
      {"a new game like a friend's", [&](User& user) { user.open(friends()).keys("n"); }},
      {"taking its own past over", [](User& user) { user.keys("v Home Right t"); }},
  };
  for (const auto& route : routes) {
    CAPTURE(route.first);
    Browser browser;
    User user(browser, "seed=1");
    const std::string replay = user.keys("Left", 100).replay();
    const std::string score = user.state("score");
    route.second(user);
    REQUIRE(user.ticks(1).replay() != replay);

    resume(user.reload(), "The three boards, " + score + " points · ");
    CHECK(user.replay() == replay);
    user.keys("Up").tab->browser().pass(200, 8);
    CHECK(user.dialog() == Contains("Your best so far!"));
  }
}

TEST_CASE("a modal dialog keeps the game's keys to itself") {
  Browser browser;
  User user(browser, "seed=1");
  const std::string replay = user.keys("Left", 30).replay();
  for (const char* opener : {"?", "Escape", "l", "h", ","}) {
    const std::string heading = user.keys(opener).heading();
    CHECK(user.keys("r t 2 e Backspace").heading() == heading);
    CHECK(user.keys("Escape").replay() == replay);
  }
}

TEST_CASE("a Mathmosaic game that was left by a slip comes back: by undo, by the menu, or a daily one by its key") {
  Browser browser;
  User user(browser, "game=mosaic");
  const std::string replay = user.keys("t").lay(2).replay();
  CHECK(user.keys("r").toast() == Contains("Undo brings the last one back"));
  CHECK(user.keys("u").replay() == replay);
  CHECK(user.keys("b").choose("Tutorial").keys("l").choose("Continue").replay() == replay);
  CHECK(user.keys("b").choose("Tutorial").keys("Enter Enter t").replay() == replay);
  CHECK(user.keys("t").replay() == replay);
}

TEST_CASE("a game is offered to continue only while it can go on") {
  Browser browser;
  User user(browser, "game=maze&seed=1");
  const auto is_offered = [&] {
    const bool has_it = user.keys("l").dialog() == Contains("Continue");
    user.keys("Escape");
    return has_it;
  };
  CHECK_FALSE(is_offered());
  user.keys("l").choose("Tour").choose("Keys").win_maze().keys("t");
  CHECK(is_offered());
  CHECK(user.keys("l").choose("Continue").ticks(1).dialog() == Contains("[Next maze]"));
  CHECK_FALSE(is_offered());
  user.keys("e e e Escape").choose("Leave the editor");
  CHECK_FALSE(is_offered());
}

TEST_CASE("opening one's own map link again goes on with the game on that map") {
  Browser browser;
  const std::string link = link_to("map", "1 6\nS....T\n");
  User user(browser, link);
  const std::string replay = user.keys("Right Right", 12).replay();
  user.tab->go_to(link);
  CHECK(user.replay() == replay);
  CHECK(browser.database.items(ItemKind::map).size() == 1);
}

TEST_CASE("the tour, the endless game and a race all come back with what belongs to them") {
  Browser browser;
  User user(browser, "game=maze&seed=1&mode=turns");
  std::string row;
  SUBCASE("between two maps of the tour") {
    user.keys("l").choose("Tour").choose("Keys").keys("Right r", 12).win_maze().choose("Next maze");
    REQUIRE(user.stat("LIVES") == 2);
    row = "Two ways out";
  }
  SUBCASE("at the end of a map of the tour") {
    user.keys("l").choose("Tour").choose("Keys").win_maze();
    row = "Tour";
  }
  SUBCASE("deep in the endless game") {
    user.tab->change_address("game=maze&seed=1&endless=yes&depth=4");
    REQUIRE(user.stat("DEPTH") == 4);
    row = "maze 4";
  }
  SUBCASE("in a race") {
    user.win_maze().keys("k Right .", 12);
    REQUIRE(user.stat("LEAD") == -1);
    row = "Race";
  }
  const auto shown = [&] { return std::tuple(user.replay(), user.hud().title, user.stat("LIVES"), user.stat("LEAD")); };
  const auto before = shown();

  user.keys("e Down Space Backspace e Right e Escape").choose("Leave the editor");
  CHECK(shown() == before);
  user.keys("e e Right").reload();
  CHECK(shown() == before);
  resume(user.keys("t").reload(), row);
  CHECK(shown() == before);
}

TEST_CASE("a draft is kept when another takes its place") {
  Browser browser;
  User user(browser, "game=maze");
  const std::string draft = user.keys("e Down Down Space").state("draft");
  SUBCASE("Mend") { user.open("1 3\nS.K").choose("Mend"); }
  SUBCASE("Copy") { user.keys("Escape").choose("Copy the game's map"); }
  SUBCASE("Generate") { user.keys("Escape").choose("Generate"); }
  SUBCASE("Clear") { user.keys("Escape").choose("Clear"); }
  const std::string other = user.state("draft");
  REQUIRE(other != draft);
  CHECK(user.reload().state("draft") == other);
  CHECK(user.list("Drafts").items().size() == 2);
  CHECK(user.keys("Down Down Enter").state("draft") == draft);
}

TEST_CASE("drafts that were never drawn on do not pile up") {
  Browser browser;
  User user(browser, "game=maze");
  user.keys("e");
  for (int round = 0; round < 5; ++round) user.keys("Escape").choose("Generate");
  CHECK(user.list("Drafts").items().size() == 1);
}

TEST_CASE("rewinding a game that has ended leaves the ended one as it is") {
  Browser browser;
  User user(browser, "game=maze");
  const std::string won = user.open_maze("S..T").win_maze().replay();
  user.hold("Backspace").ticks(10).release("Backspace");
  CHECK((user.state("status") == "playing" && user.is("practice")));
  CHECK(user.list("Records").choose("Key Maze").replay() == won);
}

TEST_CASE("each game keeps its place behind its tab, through a reload too") {
  Browser browser;
  User user(browser, "seed=1");
  const std::string arcade = user.keys("Left", 30).hash();
  const std::string maze = user.keys("2 Right", 5).hash();
  const std::string mosaic = user.keys("3 n").lay(2).hash();
  for (int visit = 0; visit < 2; ++visit) {
    CHECK(user.hash() == mosaic);
    CHECK(user.keys("1", 30).hash() == arcade);
    CHECK(user.keys("2", 30).hash() == maze);
    user.keys("3").reload();
  }
}

}  // namespace
}  // namespace gridcade::test
