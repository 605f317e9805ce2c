// Rush, Versus and the duel in the page.
#include "page/user.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;

void finish_rush(User& user) {
  user.keys("Left").tab->browser().pass(190, 8);
  REQUIRE(user.heading() == "TIME IS UP");
}

TEST_CASE("Rush is chosen game by game, and leaves the player's own rules as they were") {
  Browser browser;
  User user(browser);
  user.keys("l").choose("Options").choose("Rules: classic").choose("Back").choose("Rush");
  CHECK(std::tuple(user.hud().title, user.stat("TIME"), user.stat("COMBO")) == std::tuple("Rush", 180, 1));
  CHECK(user.keys("Left r").replay().contains("option rules rush"));
  CHECK(user.keys("p").choose("Level: +1").keys("Escape").toast() == Contains("Rush has no levels"));
  CHECK(user.open("%P.o G%").replay().contains("option rules classic"));
  user.keys("l").choose("Rush").keys("l").choose("Options").choose("Rules: sight").choose("Play");
  CHECK(user.hud().title == "The three boards");
}

TEST_CASE("each variant survives a reload, another game and its link, and can be rewound") {
  for (const char* address : {"rules=rush&seed=4", "players=2&rounds=4&seed=4", "game=mosaic&players=2&seed=4"}) {
    CAPTURE(std::string(address));
    Browser browser;
    User user(browser, address);
    const bool is_duel = user.state("game") == "mosaic";
    const std::string hash = (is_duel ? user.lay(3) : user.keys("Left w", 60).keys("Space")).hash();
    const std::string title = user.hud().title;
    CHECK(user.reload().hash() == hash);
    CHECK(user.keys("l").choose(is_duel ? "A new deal" : "Endless").hash() != hash);
    CHECK(user.keys("l").choose("Continue: " + title).hash() == hash);
    CHECK_FALSE(user.is("practice"));

    Browser friends;
    CHECK(User(friends, link_to("replay", user.replay())).hash() == hash);
    const std::int64_t tick = user.number("tick");
    CHECK(user.hold("Backspace").ticks(10).release("Backspace").number("tick") < tick);
  }
}

TEST_CASE("Rush has its own record, race and daily game") {
  Browser browser;
  User user(browser, "rules=rush");
  finish_rush(user);
  const std::int64_t score = user.number("score");
  CHECK(user.dialog() == Contains("Your best so far!"));
  CHECK(user.keys("k").stat("LEAD") == 0);
  CHECK(user.stat("BEST") == score);
  CHECK(user.keys("l").choose("The three boards").stat("BEST") == 0);

  // Practice on the day's ordinary board does not spoil its Rush.
  user.keys("t Left", 30)
      .hold("Backspace")
      .ticks(5)
      .release("Backspace")
      .click(input::control::today)
      .choose("Daily Rush");
  CHECK(std::tuple(user.number("seed"), user.is("practice")) == std::tuple(20261225, false));
  finish_rush(user);
  user.choose("Share result");
  CHECK(user.tab->clipboard.starts_with("Gridcade · Daily Rush, 25\u00a0December"));
  CHECK(user.tab->clipboard.contains("#game=arcade&daily=2026-12-25&rules=rush&beat="));
  const std::vector<std::string> dailies = user.click(input::control::today).items();
  CHECK(dailies.at(1) == "Daily PacMan, Go on with it");
  CHECK(dailies.back().starts_with("Daily Rush, Done: "));
}

TEST_CASE("in Versus, each key and each gamepad steers its own player's figure, and the hints say which") {
  Browser browser;
  User user(browser);
  user.keys("l").choose("Versus").choose("Four rounds");
  CHECK(user.hints() == Contains("← ↑ ↓ → 1: PacMan; A W S D 2: the ghost"));
  user.keys("Left d");
  for (const auto& [index, button] : {std::pair(3, input::PadButton::down), std::pair(0, input::PadButton::up)})
    user.tab->event().gamepad({.index = index, .buttons = 1U << std::to_underlying(button)});
  CHECK(user.ticks(1).replay().contains("0 left\n1 2:right\n2 down\n2 2:up\n"));
  CHECK(user.keys("Space k").toast() == Contains("cannot be raced"));
  user.keys("Space");
  while (user.number("round") == 1) browser.pass(1, 8);
  CHECK(user.hints() == Contains("1: the ghost"));
  while (user.state("status") != "finished") browser.pass(5, 8);
  CHECK(user.ticks(60).heading() == "PLAYER 1 WINS");
  CHECK(user.list("Finished").items().front().contains(" : 0"));
  CHECK(user.keys("Escape").list("Records").items().empty());
}

TEST_CASE("in a duel the bot answers by itself, the player cannot move for it, and undo takes back both moves") {
  Browser browser;
  User user(browser, "game=mosaic");
  user.keys("l").choose("Against the clock").keys("l").choose("Duel").choose("The hard bot");
  CHECK(user.notes() == Contains("It is your turn."));
  CHECK(user.keys("Enter Right Enter").number("tick") == 1);
  CHECK(user.notes() == Contains("It is the bot's turn."));
  CHECK(user.reload().ticks(120).number("tick") == 2);
  CHECK(user.keys("u").ticks(120).number("tick") == 0);
  CHECK(user.keys("i").ticks(120).number("tick") == 2);
  while (user.state("status") != "finished") user.lay(1).tab->browser().pass(6, 8);
  CHECK(user.heading() == "THE BOT WINS");
}

TEST_CASE("options that cannot be combined are refused in the address with the cause") {
  Browser browser;
  const User user(browser, "players=2&rules=rush&seed=1");
  CHECK(user.dialog() == Contains("Two players play by the sight rules"));
  CHECK(user.state("round") == "1");
}

}  // namespace
}  // namespace gridcade::test
