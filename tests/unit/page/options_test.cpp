// A link's, a task's and a mode's options belong to their own game.
#include "catalog/mosaic/options.hpp"
#include "catalog/mosaic/kind.hpp"
#include "page/user.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;

/// The chosen button of a row.
std::string chosen_in(const User& user, std::string_view label) {
  for (const auto* rows : {&user.shown_dialog()->choices, &user.shown_dialog()->options}) {
    const auto row = std::ranges::find(*rows, label, &ui::Choice::label);
    if (row != rows->end()) return row->options.at(static_cast<std::size_t>(row->chosen)).text;
  }
  return "no such row";
}

TEST_CASE("the options that are shown are those of the game, and a mode's never reach the next") {
  Browser browser;
  User user(browser, "game=mosaic");
  user.keys("l").choose("Against the clock").keys("l").choose("Duel").choose("A friend").keys("l").choose("Options");
  CHECK(chosen_in(user, "Clock") == "off");
  CHECK(chosen_in(user, "Tiles at the start") == "20");
  CHECK(user.choose("Tiles at the start: −1").number("supply") == 19);
  CHECK(user.hud().title == "Duel, 19 tiles");

  user.choose("Tiles at the start: +1").choose("Back").choose("Against the clock").keys("l").choose("Options");
  CHECK(chosen_in(user, "Tiles at the start") == "90");
  CHECK(user.choose("Tiles at the start: −1").number("supply") == 89);
  CHECK(user.choose("Back").choose("A new deal").number("supply") == 20);
  CHECK(user.reload().keys("l").choose("Work it out").choose("Play").number("sums") == 20);
  CHECK_FALSE(user.keys("l").choose("Duel").choose("A friend").replay().contains("topic"));
}

TEST_CASE("a link's options hold for its game and its restarts, and for nothing that the player chooses later") {
  Browser browser;
  User user(browser, "game=mosaic&hints=off");
  CHECK(user.lay(1).keys("r").replay().contains("hints off"));
  SUBCASE("in the same visit") {}
  SUBCASE("after a reload") { user.reload(); }
  SUBCASE("in a later visit") { user.tab->go_to(""); }
  CHECK_FALSE(user.keys("b").choose("Tutorial").replay().contains("hints off"));
  CHECK_FALSE(user.keys("l").choose("A new deal").replay().contains("hints off"));
}

TEST_CASE("a task's options reach no game that the pupil then chooses") {
  Setup setup;
  setup.choose(mosaic::hints_option, 1);
  setup.choose(mosaic::supply_option, 5);
  Browser browser;
  User user(browser, task_link(mosaic::kind(), setup));
  user.fill_in("Anna").lay(1);
  SUBCASE("by leaving") { user.click(input::control::task).choose("Leave"); }
  SUBCASE("by another mode") { user.keys("v l").choose("A new deal"); }
  CHECK(user.number("supply") == 20);
  CHECK_FALSE(user.replay().contains("hints off"));
  CHECK_FALSE(user.replay().contains("Anna"));
}

TEST_CASE("an option keeps a duel, the chosen rule changes nothing, and other rules end Versus") {
  Browser browser;
  User user(browser, "game=mosaic");
  user.keys("l")
      .choose("Duel")
      .choose("The easy bot")
      .keys("l")
      .choose("Options")
      .choose("Signs: plus-minus")
      .choose("Largest number: −10")
      .choose("Back");
  CHECK(user.replay().contains("option signs plus-minus\noption largest 6\noption players 2\noption opponent easy"));

  const std::string rush = user.keys("Escape 1 l").choose("Rush").keys("Left", 30).keys("l").choose("Options").replay();
  CHECK(user.choose(format("Rules: {}", {chosen_in(user, "Rules")})).replay() == rush);

  user.choose("Back")
      .choose("Versus")
      .choose("Two rounds")
      .keys("l")
      .choose("Options")
      .choose("Rules: classic")
      .choose("Back");
  CHECK(user.replay().contains("option rules classic"));
  CHECK_FALSE(user.replay().contains("option players"));
  CHECK(user.tab->dialog_json.contains(R"("toast":"")"));
}

TEST_CASE("a game from a seed's link starts again on that seed, also in a later visit") {
  for (const char* game : {"arcade", "maze", "mosaic"}) {
    Browser browser;
    User first(browser, format("game={}&seed=7", {game}));
    const std::string start = first.hash();
    first.keys("Enter Right", 20).tab->close();
    CHECK(User(browser).keys("r").hash() == start);
  }
}

TEST_CASE("a tile list with no seed is the same game for everyone") {
  constexpr std::string_view list =
      "6 - 2 9 + _\n5 + _ 11 * 8\n3 7 + 1 / _\n9 - 4 12 * _\n7 + 3 _ 10 -\n5 2 _ * 6 +\n1 + 6 _ 8 -\n";
  Browser one(released_games(), Seed{1});
  Browser other(released_games(), Seed{2});
  User anna(one, "game=mosaic");
  User ben(other, "game=mosaic");
  anna.keys("l").choose("Options").choose("Signs: plus-minus").choose("Back").keys("Escape").open(list);
  ben.tab->change_address(link_to("map", list));
  CHECK(anna.lay(12).replay() == ben.lay(12).replay());
  CHECK(anna.keys("r").lay(12).replay() == ben.replay());

  // An address may still give it a seed.
  ben.tab->change_address("game=mosaic&seed=7");
  CHECK(ben.open(list).number("seed") == 7);
}

}  // namespace
}  // namespace gridcade::test
