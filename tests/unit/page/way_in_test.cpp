// The page says what is being played, and its main ways to play are close at hand.
#include "page/user.hpp"
#include "ui/hud_buttons.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;
namespace control = input::control;

TEST_CASE("a title says in a player's words what is being played") {
  for (const auto& [address, title] : std::to_array<std::pair<const char*, const char*>>(
           {{"rules=rush", "Rush"},
            {"rules=classic&level=3", "The three boards, from level 3, classic rules"},
            {"players=2&rounds=4", "Versus, 4 rounds"},
            {"rules=rush&daily=2026-12-09", "Daily Rush, 9\u00a0December"},
            {"game=maze&daily=2026-12-20", "Daily maze, 20\u00a0December"},
            {"game=maze&level=8&mode=turns", "Loops 6 of 6: Figure of eight, by turns"},
            {"game=mosaic", "A new deal"},
            {"game=mosaic&chains=balanced&clock=on", "A new deal, against the clock"},
            {"game=mosaic&chains=balanced&players=2&opponent=hard", "Duel, against the hard bot"}})) {
    Browser browser;
    User user(browser, address);
    CHECK(user.ticks(1).hud().title == title);
    CHECK(user.tab->caption_json.contains(title));
  }
}

TEST_CASE("Rush, the next maze and the next puzzle each start within two presses on a desktop, and three on a phone") {
  const auto ways = std::to_array<std::tuple<std::size_t, const char*, const char*>>(
      {{0, "Rush", "Rush"}, {1, "Next maze", "Keys 1 of 5: First steps"}, {2, "Next puzzle", "First sums 1 of 5"}});
  for (const auto& [game, mode, title] : ways) {
    Browser browser;
    User user(browser);
    user.tab->event().resize({320, 568}, 1);
    CHECK(user.ticks(1).click(control::games[game]).click(control::modes).choose(mode).hud().title == title);

    Browser other;
    User at_desk(other);
    at_desk.tab->event().resize({1366, 680}, 1);
    const std::vector<ui::PlacedButton> buttons =
        other_buttons(at_desk.ticks(1).click(control::games[game]).tab->app().frame());
    const auto button =
        std::ranges::find(buttons, mode, [](const ui::PlacedButton& each) { return each.label.english(); });
    REQUIRE(button != buttons.end());
    CHECK(at_desk.click(button->rect.centre()).hud().title == title);
  }
}

TEST_CASE("the path shows a win's medal, and marks the maze after it as the next") {
  Browser browser;
  User user(browser, "game=maze");
  CHECK(user.win_maze().shown_dialog()->portrait);
  const ui::Dialog path = *user.keys("l").choose("All mazes").shown_dialog();
  REQUIRE(path.items.size() == 36);
  CHECK(path.items[0].prize.value_or(ui::Figure()).caption == "Gold medal");
  CHECK(path.items[5].section.value_or(ui::Section()).title == "Three ghosts");
  CHECK(std::ranges::all_of(path.items, [](const ui::Item& item) { return item.picture.has_value(); }));
  CHECK(path.items[1].note.text == "Next");
  CHECK(user.marked().ends_with("Two ways out"));
  CHECK(user.keys("Escape").choose("Next maze").hud().title == "Keys 2 of 5: Two ways out");
}

TEST_CASE("every menu has at most eight entries, each with an icon, and none that a button offers") {
  for (const char* keys : {"1", "1 v", "1 e", "2", "2 v", "2 e", "3", "3 v"}) {
    Browser browser;
    User user(browser);
    const ui::Dialog menu = *user.keys(keys).click(control::menu).shown_dialog();
    CHECK(menu.items.size() <= 8);
    for (const ui::Item& item : menu.items) {
      CHECK(item.picture);
      for (const ui::PlacedButton& button : other_buttons(user.tab->app().frame()))
        CHECK(item.button.text != button.label.english());
    }
  }
}

TEST_CASE("the HUD's buttons are within reach of keys and of a gamepad, in a task too") {
  Browser browser;
  User user(browser);
  const auto by_pad = [&](const char* button) {
    return user.close_dialogs().push({input::PadButton::start}).choose(button).heading();
  };
  CHECK(by_pad("Modes") == "WHAT TO PLAY");
  CHECK(by_pad("Today") == "TODAY");
  CHECK(user.close_dialogs().keys("y").heading() == "TODAY");
  user.tab->change_address("task=7HVW400006AE&title=Friday");
  user.ticks(1).fill_in("Anna");
  CHECK(by_pad("Task") == "Friday");
  CHECK(user.close_dialogs().keys("l").heading() == "Friday");
}

TEST_CASE("on a small phone, an ending shows the whole board") {
  Browser browser;
  browser.window = {320, 568};
  User user(browser, "seed=1");
  user.keys("Left").tab->browser().pass(120, 8);
  REQUIRE(user.heading() == "GAME OVER");
  const view::Rect area = user.tab->app().frame().layout.board;
  CHECK((area.contains(user.on_screen({0, 0})) && area.contains(user.on_screen({18, 20}))));
}

TEST_CASE("a list tells games and drafts apart") {
  Browser browser;
  User user(browser, "game=mosaic&seed=11&chains=balanced&answers=asked");
  user.keys("g Enter g Enter g Enter 9 Enter")
      .ticks(120)
      .click(control::games[0])
      .keys("e Space Escape")
      .choose("Leave the editor");
  browser.start_date_ms += 5LL * 60 * 1000;
  CHECK(user.list("Suspended").dialog() == Contains("Mathmosaic · A new deal, work it out"));
  CHECK(user.dialog() == Contains(" points, left after 3 moves · Practice · 5 minutes ago"));
  CHECK(user.list("Drafts").shown_dialog()->items.at(0).picture);
}

TEST_CASE("tests of a draft do not push the waiting game out of Continue") {
  Browser browser;
  User user(browser, "seed=1");
  user.keys("Left", 30).keys("l").choose("Rush");
  for (int test = 0; test < 5; ++test) user.keys("e").keys("Right Space e").keys("Left", 10);
  CHECK(user.keys("l").dialog() == Contains("Continue: The three boards"));
  CHECK(user.dialog() != Contains("Your draft"));
}

TEST_CASE("a daily maze that was lost is not called unplayed") {
  Browser browser;
  User user(browser, "game=maze&daily=today");
  for (int step = 0; step < 2000 && user.state("status") != "lost"; ++step) user.keys(".", 30);
  REQUIRE(user.state("status") == "lost");
  CHECK(user.click(control::today).items().at(2) == "Daily maze, Not won yet. Try again");
  CHECK(user.items().at(1) == "Daily PacMan, Not played yet");
}

TEST_CASE("a maze that cannot be won says so as it opens and at a hint, and can be mended") {
  Browser browser;
  User user(browser);
  CHECK(user.open_maze("S.G.T").dialog() ==
        Contains("This map cannot be won, because of the ghost at row 1, column 3"));
  CHECK(user.choose("Mend in the editor").state("draft").contains("S.G.T"));
  CHECK(user.open_maze("S.G.T").choose("Go on").keys("n", 30).toast() ==
        "This map cannot be won. Mend it in the editor.");
}

TEST_CASE("of several dropped maps, those after a refused one are opened too") {
  Browser browser;
  User user(browser);
  user.tab->drop({{"a.txt", "1 3\nS.T"}, {"b.txt", "1 3\nS.."}, {"c.txt", "1 4\nS..T"}, {"d.txt", "1 3\n..T"}});
  CHECK(user.ticks(1).dialog() == Contains("b.txt"));
  CHECK(user.choose("Close").dialog() == Contains("d.txt"));
  CHECK(user.choose("Close").hud().title == "c.txt");
  CHECK(user.list("Maps").items().size() == 2);
}

TEST_CASE("many files that are no maps are given up after three") {
  Browser browser;
  User user(browser);
  user.tab->drop(std::vector<File>(50, {"photo.txt", "hello"}));
  CHECK(user.ticks(1).choose("Close").choose("Close").dialog() == Contains("47 more files were not tried."));
  CHECK(user.choose("Close").heading().empty());
}

TEST_CASE("muting, taking a key from another action, and a slow game speed each say what they do") {
  Browser browser;
  User user(browser);
  CHECK(user.keys("m").toast() == "The sound is off.");
  CHECK(user.keys(",").dialog() == Contains("The sound is off."));
  CHECK(user.tab->dialog_json.contains("Under 100%, a game is practice"));
  CHECK(user.choose("Controls").choose("Pause").keys("r").tab->dialog_json.contains("R no longer works for: Restart."));
}

}  // namespace
}  // namespace gridcade::test
