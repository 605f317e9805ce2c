// Mathmosaic's options, the clock and Work it out, in the page.
#include "catalog/mosaic/kind.hpp"
#include "page/user.hpp"
#include "replay/verifier.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;

bool is_balanced(const User& user) { return user.replay().contains("option chains balanced"); }

/// The worked example, with the aim on the cell where 6 × 4 starts a chain.
User& aim_at_chain(User& user) {
  return user.open("6 - 2 9 + _\n5 + _ 11 * 8\n3 7 + 1 / _\n9 - 4 12 * _\n7 + 3 _ 10 -\n")
      .keys("Enter Up Right Enter Down Enter Up Left");
}

TEST_CASE("an address with a seed or a date keeps wild chains, and every other new game is balanced") {
  for (const char* address :
       {"game=mosaic&seed=7", "game=mosaic&daily=2026-12-25", "game=mosaic&daily=today", "game=mosaic&chains=wild"}) {
    Browser browser;
    User user(browser, address);
    CHECK_FALSE(is_balanced(user));
    CHECK_FALSE(is_balanced(user.lay(1).reload().keys("r")));
  }
  for (const char* address : {"game=mosaic", "game=mosaic&signs=plus-minus", "game=mosaic&seed=7&chains=balanced",
                              "game=mosaic&daily=today&chains=balanced"}) {
    Browser browser;
    User user(browser, address);
    CHECK(is_balanced(user));
    CHECK(is_balanced(user.lay(1).reload().keys("r")));
  }
  Browser browser;
  User user(browser, "game=mosaic&seed=7");
  CHECK(is_balanced(user.keys("l").choose("A new deal")));
  user.keys("l").choose("Options").choose("Chains: wild").choose("Play");
  CHECK_FALSE(is_balanced(user.reload().keys("l").choose("A new deal")));
  CHECK(is_balanced(user.keys("t")));
}

TEST_CASE("a daily game of either kind counts for the streak, and its result's link says which it was") {
  for (const bool balanced : {false, true}) {
    Browser browser;
    User user(browser, balanced ? "game=mosaic&daily=today&chains=balanced" : "game=mosaic&daily=today");
    user.lay(61).ticks(400).choose("Share result");
    CHECK(user.tab->clipboard.contains("&chains=balanced&beat=") == balanced);
    CHECK(user.click(input::control::today).dialog() == Contains("on 1 of the last"));
  }
}

TEST_CASE("an option holds for every mode but a topic, and a bad value is refused with those that are allowed") {
  Browser browser;
  User user(browser, "game=mosaic");
  user.keys("l").choose("Options").choose("Largest number: −10").choose("Back");
  CHECK_FALSE(user.choose("Work it out").choose("Play").replay().contains("largest"));
  CHECK(user.reload()
            .keys("l")
            .choose("Against the clock")
            .replay()
            .contains("largest 6\noption supply 90\noption clock on"));
  CHECK(user.reload().keys("l").choose("A new deal").number("supply") == 20);

  const User other(browser, "game=mosaic&signs=plus&largest=5");
  CHECK(other.dialog() == Contains("Use one of: all, plus-minus, no-divide, times-divide."));
  CHECK(other.dialog() == Contains("Use a whole number from 6 to 13."));
}

TEST_CASE("with hints off there is no hint and no undo") {
  Browser browser;
  User user(browser, "game=mosaic&hints=off");
  const std::string hash = user.lay(2).hash();
  CHECK(user.keys("u").toast() == Contains("Hints and undo are off"));
  CHECK(user.ticks(400).keys("g").toast() == Contains("Hints and undo are off"));
  CHECK(user.hash() == hash);
  CHECK_FALSE(user.is("practice"));
}

TEST_CASE("the clock starts with the first tile, stops in a pause, and ends the game") {
  Browser browser;
  User user(browser, "game=mosaic&seed=1&clock=on");
  CHECK(user.ticks(100).number("tick") == 0);
  // The second press is on the same tick and the same cell, and must not get into the replay.
  user.keys("Enter Enter", 0).ticks(120);
  CHECK(user.stat("TIME") == 178);
  user.tab->event().interrupt();
  CHECK(user.ticks(120).hud().banner.text == "Paused, with the board hidden");
  CHECK(user.reload().stat("TIME") == 178);
  CHECK(user.keys("Left Enter").number("supply") == 88);
  const std::array kinds{&mosaic::kind()};
  CHECK(ReplayVerifier(user.replay(), kinds).finish().has_value());
  for (int frame = 0; frame < 1500 && user.heading().empty(); ++frame) user.tab->app().advance(8. / 60);
  CHECK(user.heading() == "TIME IS UP");
  CHECK(user.number("tick") == 10'800);
}

TEST_CASE("Work it out shows no result before it is given, and corrects a wrong one") {
  Browser browser;
  User user(browser, "game=mosaic&answers=asked");
  const auto board_shows = [&](std::string_view text) {
    const std::span labels = user.tab->app().frame().board.labels();
    return std::ranges::find(labels, text, &view::Label::text) != labels.end();
  };
  CHECK(aim_at_chain(user).notes() == "This move:\n6 × 4 = ?\n");
  CHECK_FALSE((board_shows("24") || board_shows("13")));
  CHECK(user.keys("Enter").heading() == "6 × 4 = ?");
  CHECK(user.tab->spoken.contains("What is 6 times 4?"));
  CHECK(user.hints() == Contains("Enter Give the answer"));
  CHECK_FALSE((board_shows("24") || board_shows("13") || user.stat("SCORE")));
  CHECK(user.keys("j").dialog() == Contains("There are none yet."));

  // These digits are also the keys of the games, and R restarts.
  CHECK(user.keys("Escape Enter r 2 3 Backspace 1").dialog() == Contains("21_"));
  CHECK(user.keys("Enter").dialog() == Contains("The result is 24, not 21."));
  CHECK(user.keys("Enter").heading() == "24 − 11 = ?");
  CHECK((board_shows("24") && !board_shows("13")));
  CHECK(user.reload().keys("Enter").choose("1").choose("3").choose("OK").stat("SCORE") == 137);

  CHECK(user.keys("Down Right Enter").heading() == "7 ÷ 2 = ?");
  CHECK(user.choose("Remainder").replay().contains("4 answer 21\n5 answer 13\n6 place 0 0 1 0\n7 answer remainder\n"));
  CHECK(user.keys("u").number("tick") == 6);
  CHECK(user.keys("i 3 Enter").dialog() == Contains("It is not 3: this division leaves a remainder."));
}

TEST_CASE("the ending of Work it out says which signs went wrong") {
  Browser browser;
  User user(browser, "game=mosaic&answers=asked&supply=5");
  aim_at_chain(user).keys("Enter 2 5 Enter Enter 1 3 Enter Down Down Right Enter r").ticks(300);
  CHECK(user.dialog() == Contains("RIGHT 2/3\nMistakes: 1 in multiplying.\n"));
}

}  // namespace
}  // namespace gridcade::test
