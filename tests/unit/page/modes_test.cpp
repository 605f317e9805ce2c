// The tour, endless and daily games, races and practice, and which games compete for a record.
#include "catalog/arcade/kind.hpp"
#include "catalog/maze/kind.hpp"
#include "page/user.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;

constexpr std::int64_t day_ms = 24LL * 60 * 60 * 1000;

TEST_CASE("a link's practice options hold for its own game, and the next map has the player's own") {
  Browser browser;
  User user(browser);
  user.keys("l").choose("Options").choose("Rules: classic").choose("Play");
  Setup eased = built_in_setup(arcade::kind());
  eased.choose(deaths_option, 1);
  user.tab->change_address(link_to("replay", write_recording(bot_recording(arcade::kind(), eased, 60))));
  SUBCASE("a new game like it") { CHECK(user.keys("n").is("practice")); }
  SUBCASE("a race, and then the daily game") { user.keys("k t"); }
  CHECK(user.keys("l").choose("The three boards").replay().contains("rules classic\noption deaths on\npractice no"));
}

TEST_CASE("a later level, no deaths and slow motion each make a game practice, but not in the next visit") {
  Browser browser;
  User user(browser);
  SUBCASE("a later level") { CHECK(user.keys("p").choose("Level: +10").number("level") == 11); }
  SUBCASE("no deaths") { user.keys("p").choose("Deaths: off"); }
  SUBCASE("slow motion") {
    CHECK(user.keys("p").choose("Game speed: 50%").keys("Escape").keys("Left", 119).number("tick") == 60);
    user.keys("p");
  }
  CHECK(user.keys("Escape r Left", 5).is("practice"));
  user.tab->close();
  CHECK_FALSE(User(browser).keys("r Left", 5).is("practice"));
}

TEST_CASE("a daily game that was studied with hints sets no record, in another tab or visit either") {
  Browser browser;
  User user(browser, "game=mosaic&daily=today");
  SUBCASE("a hint before any move") { user.keys("g"); }
  SUBCASE("a hint, and its move") { user.keys("g Enter"); }
  SUBCASE("an undo") { user.lay(2).keys("u"); }
  CHECK(user.keys("r").is("practice"));
  user.list("Suspended").choose("Delete").choose("Delete").tab->close();
  User later(browser, "game=mosaic&daily=today");
  CHECK(later.keys("r").lay(61).ticks(600).dialog() == Contains("This was practice"));
  browser.start_date_ms += day_ms;
  CHECK_FALSE(later.keys("t").lay(1).is("practice"));
}

TEST_CASE("on the tour, giving up or changing an option in mid-attempt costs a life, and the third ends it") {
  Browser browser;
  User user(browser, "game=maze&seed=1&level=5");
  CHECK(user.keys("l").choose("Tour").choose("Keys").hud().title == "Tour · Keys 1 of 5: First steps");
  CHECK(user.keys("r l").choose("Options").choose("Ghosts: hard").choose("Play").stat("LIVES") == 3);
  CHECK(user.keys("Right", 10).keys("l").choose("Options").choose("Ghosts: easy").choose("Play").stat("LIVES") == 2);
  CHECK(user.keys("Right r", 10).stat("LIVES") == 1);
  CHECK(user.keys("Right r", 10).dialog() == Contains("You reached map 1 of 36."));
  CHECK(user.reload().keys("d Left", 10).number("steps") == 0);
  CHECK(user.keys("Enter").stat("LIVES") == 3);
}

TEST_CASE("being caught costs one life, whether or not the page is reloaded") {
  Browser browser;
  User user(browser, "game=maze&seed=1&endless=yes&depth=30&speed=hard");
  for (const int lives : {2, 1, 0}) {
    user.keys(".");
    while (user.state("status") != "lost") browser.pass(5, 8);
    CHECK(user.reload().stat("LIVES") == lives);
    CHECK(user.dialog() == Contains(lives > 0 ? "Lives left" : "No lives are left."));
    CHECK(user.choose("Play again").stat("DEPTH") == (lives > 0 ? 30 : 1));
  }
}

TEST_CASE("after the last map, the tour is played again from its first") {
  Browser browser;
  User user(browser, "game=maze");
  user.keys("p")
      .choose("Deaths: off")
      .keys("Escape l")
      .choose("Options")
      .choose("Mode: turns")
      .choose("Back")
      .choose("Tour")
      .choose("All together");
  for (int map = 25; map < 36; ++map) user.win_maze().choose("Next maze");
  CHECK(user.win_maze().dialog() == Contains("You have finished the tour! Lives left: 3."));
  CHECK(user.choose("Play again").hud().title == "Tour · Keys 1 of 5: First steps, by turns, no deaths");
  CHECK(user.stat("LIVES") == 3);
}

TEST_CASE("an endless maze leads to a deeper one, and its best is of that maze alone") {
  Browser browser;
  User user(browser, "game=maze&endless=yes&seed=2&mode=turns");
  CHECK(user.win_maze().dialog() == Contains("Your best so far!"));
  const std::string second = user.choose("Next maze").hash();
  CHECK(user.stat("DEPTH") == 2);
  CHECK(user.keys(".").reload().keys("r").hash() == second);

  for (const char* seed : {"3", "4", "2"}) {
    user.tab->change_address(format("game=maze&endless=yes&mode=turns&seed={}", {seed}));
    // The address goes on with its own game, whose lives have to be spent before it starts again from the top.
    for (int life = 0; life <= play::full_lives && user.stat("DEPTH") != 1; ++life) user.keys(". r");
    REQUIRE(user.stat("DEPTH") == 1);
    CHECK(user.win_maze().dialog() == Contains(*seed == '2' ? "Your best: " : "Your best so far!"));
  }
}

TEST_CASE("a daily mosaic's best is of that day's deal alone") {
  Browser browser;
  User user(browser, "game=mosaic&daily=today");
  const std::int64_t score = user.lay(61).number("score");
  CHECK(user.keys("r").lay(61).ticks(600).dialog() == Contains("Your best: "));
  browser.start_date_ms += day_ms;
  CHECK(user.keys("t").lay(61).ticks(600).dialog() == Contains("Your best so far!"));
  CHECK(user.keys("l").choose("A new deal").lay(61).ticks(600).dialog() == Contains("Your best so far!"));
  CHECK(user.list("Records").items().size() == 3);
  CHECK(user.items().back().starts_with(
      format("Mathmosaic · Daily mosaic, 25\u00a0December, wild chains, {} point", {Insert::grouped(score)})));
}

TEST_CASE("R keeps an address's seed, and a new deal is another one, after a reload too") {
  Browser browser;
  User user(browser, "game=mosaic&seed=7");
  CHECK(user.lay(1).keys("r").number("seed") == 7);
  const std::int64_t seed = user.keys("l").choose("A new deal").number("seed");
  CHECK(seed != 7);
  CHECK(user.reload().number("seed") == seed);
  CHECK(user.keys("r").number("seed") != 7);
  CHECK(user.number("seed") != seed);
}

TEST_CASE("a daily game stays itself through a restart and a reload, and daily=today moves on at midnight") {
  for (const screens::GameDefinition& game : released_games()) {
    Browser browser;
    User user(browser, format("game={}&daily=today", {game.kind->name}));
    const std::string start = to_text(game.kind->start(daily_setup(*game.kind, Date{20261225}))->value.hash());
    CHECK(user.hash() == start);
    CHECK(user.keys("Left Enter").reload().hash() != start);
    CHECK(user.keys("r").hash() == start);
    browser.start_date_ms += day_ms;
    CHECK(user.reload().number("seed") == 20261226);
  }
}

TEST_CASE("a race has one measure, and its ending gives both results") {
  Browser browser;
  User user(browser, "game=maze");
  CHECK(user.open_maze("S.T\n...").keys("k").toast() == Contains("no best run to race yet"));
  user.keys("Right", 100).keys("Right", 70).keys("k");
  SUBCASE("first, in more steps") {
    user.keys("Down Right Right Up", 10).ticks(60);
    CHECK(user.stat("LEAD") > 0);
    CHECK(user.dialog() == Contains("You have won the race.\nYou: out after 0:00.51. The replay: out after 0:01.68."));
  }
  SUBCASE("later") {
    user.keys("Right Right", 200);
    CHECK(user.stat("LEAD") < 0);
    CHECK(user.dialog() == Contains("The replay has won the race."));
  }
  SUBCASE("on the same tick") { CHECK(user.keys("Right Right", 100).dialog() == Contains("The race is a draw.")); }
  CHECK(user.choose("Play again").stat("LEAD") == 0);
  CHECK(user.keys("l").choose("Options").choose("Ghosts: hard").choose("Back").stat("LEAD") == std::nullopt);
}

TEST_CASE("a friend's game is raced on its map and seed, tick for tick") {
  for (const screens::GameDefinition& game : released_games()) {
    Browser browser;
    User user(browser);
    const Recording rival = bot_recording(*game.kind, daily_setup(*game.kind, Date{20260101}), 8 * 60);
    CHECK(user.open(write_recording(rival)).keys("k").hash() == to_text(rival.timeline.start().hash()));
    game.kind->has_moves ? user.lay(6) : user.keys("Up", 120);
    CHECK(user.stat("LEAD") < 0);
    CHECK_FALSE(user.is("practice"));
    const std::int64_t lead = user.number("lead");
    CHECK(user.reload().number("lead") == lead);
  }
}

TEST_CASE("the list of maps works by keys, and shows each map's best") {
  Browser browser;
  User user(browser, "game=maze&seed=1");
  user.win_maze().choose("Next maze").keys("Right l").choose("All mazes").tab->app().set_dialog_columns(4);
  CHECK(user.items().at(0).starts_with("First steps, Gold medal, 18 steps"));
  CHECK(user.items().at(1) == "Two ways out, Next · 1 attempt");
  CHECK(user.keys("Left Down Enter").hud().title == "Keys 5 of 5: Loose ends");
  CHECK(user.open_maze("S..T", "Mine").keys("t l").choose("All mazes").choose("Mine").hud().title == "Mine");
}

TEST_CASE("a faulty address says so, and still plays what it can") {
  Browser browser;
  User user(browser, "seed=<b>&level=2");
  CHECK(user.heading() == "CHECK THE LINK");
  CHECK(user.choose("Play anyway").number("level") == 2);
  user.tab->change_address("replay=");
  CHECK(user.dialog() == Contains("The link is damaged"));
  user.tab->change_address(link_to("replay", std::string(2'000'000, '\n')));
  CHECK(user.dialog() == Contains("limit of 1 MB"));
}

}  // namespace
}  // namespace gridcade::test
