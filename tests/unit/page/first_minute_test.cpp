// How a newcomer learns Mathmosaic: the tutorial, and a tip on each later idea.
#include "catalog/mosaic/kind.hpp"
#include "page/user.hpp"
#include "presenters/mosaic/controls.hpp"
#include "view/mosaic/places.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;

doctest::String callout_of(const User& user) {
  return user.tab->app().frame().board.callout().value_or(view::Callout()).text.c_str();
}

User& tap(User& user, mosaic::Hex hex) { return user.stroke({user.on_screen(view::place_of(hex))}); }
User& tap_hand(User& user, std::size_t slot) {
  return user.stroke({user.tab->app().frame().layout.picture(slot).centre()});
}

TEST_CASE("a newcomer who chooses the tab is led by callouts through four puzzles into a whole game") {
  Browser browser;
  User user(browser);
  CHECK(user.keys("3").ticks(60).hud().title == "First sums 1 of 5");
  CHECK(callout_of(user) == "These two need one more number. Click the green cell, or press Enter.");
  CHECK(user.tab->spoken.contains("These two need one more number."));
  CHECK(callout_of(tap(user, {1, -1})) == "6 + 4 = 10! Tap the tile again to lay it.");
  CHECK(tap(user, {1, -1}).ticks(200).number("score") == 10);

  CHECK(callout_of(tap(user.choose("Next puzzle").ticks(60), {0, 0})) == Contains("Try the other green cell."));
  CHECK(tap(tap(user, {-1, 2}), {-1, 2}).ticks(200).heading() == "SOLVED");
  CHECK(callout_of(tap(user.choose("Next puzzle").ticks(60), {0, 1})) ==
        Contains("To turn it, tap the tile in your hand."));
  CHECK(tap(tap_hand(user, 0), {0, 1}).ticks(200).heading() == "SOLVED");
  CHECK(callout_of(tap(user.choose("Next puzzle").ticks(60), {0, -1})) == Contains("Tap the other tile"));
  CHECK(tap(tap_hand(user, 1), {0, -1}).ticks(200).marked() == "Play a whole game");
  CHECK(user.keys("Enter").number("supply") == 20);
  CHECK(user.keys("1").reload().keys("3").hud().title == "A new deal");
}

TEST_CASE("one press skips the tutorial, for good") {
  for (const bool is_by_key : {false, true}) {
    Browser browser;
    User user(browser);
    user.keys("3");
    CHECK((is_by_key ? user.keys("n") : user.click(mosaic::new_deal)).hud().title == "A new deal");
    CHECK(User(browser, "game=maze").keys("3").hud().title == "A new deal");
  }
}

TEST_CASE("an address opens its game, and offers the tutorial by a button, which a task does not") {
  Browser browser;
  User user(browser, "game=mosaic");
  CHECK(user.keys("3").hud().title == "A new deal");
  CHECK(user.click(mosaic::start_tutorial).hud().title == "First sums 1 of 5");

  User pupil(browser, task_link(mosaic::kind(), built_in_setup(mosaic::kind())));
  CHECK(pupil.fill_in("Ada").hud().tray.tools.empty());
  CHECK(pupil.notes() != Contains("Modes"));
  CHECK(pupil.keys("n").hud().title.contains("Ada"));
}

/// The tips that come while the hints are followed.
std::vector<std::string> tips_in_a_game(User& user) {
  std::vector<std::string> tips;
  for (int move = 0; move < 24; ++move) {
    const doctest::String tip = callout_of(user.keys("g Enter").ticks(260));
    if (tip.size() > 0) tips.emplace_back(tip.c_str());
  }
  return tips;
}

TEST_CASE("each idea has one tip, the first time, and none in another tab or after an import") {
  Browser browser;
  User user(browser, "game=mosaic&seed=7&chains=balanced");
  const std::vector<std::string> tips = tips_in_a_game(user);
  for (const char* start : {"A tile with a", "Exactly 13", "A result over 13", "This sum has an empty"}) {
    CAPTURE(std::string(start));
    CHECK(std::ranges::count_if(tips, [&](const std::string& tip) { return tip.starts_with(start); }) == 1);
  }
  Browser elsewhere;
  User other(elsewhere);
  other.open(user.exported()).close_dialogs();
  User again(elsewhere, "game=mosaic&seed=7&chains=balanced&supply=21");
  CHECK(tips_in_a_game(again).empty());
}

TEST_CASE("a penalty's tip gives its reason, at its place, and gives way once it has been read") {
  Browser browser;
  User user(browser);
  user.open("Mathmosaic puzzle\nlaid 0 0  _ 7 _ _ _ _\nlaid 1 0  _ _ _ _ _ /\nopen 1 -1\ntile _ _ _ 2 _ _\n");
  CHECK(callout_of(user.keys("Enter Enter").ticks(100)) == Contains("leaves a remainder"));
  const view::Vec2 place = user.on_screen(view::place_of(corner_of(mosaic::Hex{}, 1)));
  CHECK(length(user.tab->app().frame().board.callout().value_or(view::Callout()).mark.centre - place) < 1);
  CHECK(callout_of(user.pointer({.position = place})) != "");
  CHECK(callout_of(user.ticks(400).pointer({.position = place + view::Vec2{1, 1}})) == "");
}

}  // namespace
}  // namespace gridcade::test
