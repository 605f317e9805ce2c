// Key Maze's chapters, medals and hints in the page.
#include "page/user.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;

User& open_maps(User& user) { return user.keys("l").choose("All mazes"); }

TEST_CASE("the list of maps names its chapters, and a puzzle brings its own seed and mode") {
  Browser browser;
  User user(browser, "game=maze&level=7&seed=5");
  CHECK(open_maps(user).dialog() == Contains("Three ghosts: A wanderer"));
  CHECK(user.dialog() == Contains("MEDALS 0/36"));
  CHECK(user.items().at(8) == "The hunter");
  user.choose("Step aside");
  CHECK(user.replay().contains("seed 4\noption mode turns"));
  CHECK(user.keys("Right", 12).keys("r").reload().number("seed") == 4);
  open_maps(user).choose("Two ways out");
  CHECK(user.replay().contains("option mode stand"));
  CHECK(open_maps(user.open_maze("S.T", "mine.txt")).items().at(36).starts_with("mine.txt"));
}

TEST_CASE("a lost tour is kept, and goes on from the start of its chapter with new lives") {
  Browser browser;
  User user(browser, "game=maze");
  user.keys("l").choose("Tour").choose("Three ghosts");
  CHECK(user.toast() == Contains("A wanderer walks at random"));
  CHECK(std::pair(user.hud().title, user.stat("MAP").value_or(0)) ==
        std::pair<std::string, std::int64_t>("Tour · Three ghosts 1 of 6: Follow the leader", 6));
  user.win_maze().choose("Next maze");
  for (int life = 0; life < 2; ++life) user.keys("Right").keys("r");
  for (user.keys("Right"); user.state("status") != "lost";) user.ticks(60);
  user.ticks(120);
  CHECK(user.dialog() == Contains("You reached map 7 of 36."));
  user.keys("l").choose("Endless").reload().keys("l").choose("Continue: Tour").choose("Go on");
  CHECK(std::pair(user.stat("MAP").value_or(0), user.stat("LIVES").value_or(0)) ==
        std::pair<std::int64_t, std::int64_t>(6, 3));
}

TEST_CASE("a win is set against the solver's on its seed, and the best medal is kept") {
  Browser browser;
  User user(browser, "game=maze&mode=turns");
  // Par is 12, which the watcher does not allow.
  open_maps(user).choose("The lure");
  std::string keys;
  for (std::string hint; user.keys("n").state("status") != "won"; user.keys(hint, 12)) {
    const std::string toast = user.tab->toast;
    hint = ".";
    for (const std::string way : {"Up", "Left", "Down", "Right"}) {
      if (toast.ends_with(way.substr(1) + ".")) hint = way;
    }
    keys += hint + " ";
    REQUIRE(keys.size() < 200);
  }
  CHECK(std::pair(user.number("steps"), user.is("practice")) == std::pair<std::int64_t, bool>(16, true));
  CHECK(user.ticks(120).heading() == "ESCAPED!");
  CHECK(open_maps(user).dialog() == Contains("The lure, 1 attempt\n"));

  // On the day of the hints, the same moves would be practice.
  browser.start_date_ms += 24LL * 60 * 60 * 1000;
  keys.pop_back();
  user.choose("The lure").keys(keys, 12).ticks(120);
  CHECK(user.heading() == "Gold medal");
  CHECK(open_maps(user.keys("r").reload()).dialog() == Contains("The lure, Gold medal, 16 steps"));
}

TEST_CASE("a longer win gets a lesser medal, and is told what the better ones take") {
  Browser browser;
  User user(browser, "game=maze");
  user.keys("l")
      .choose("Options")
      .choose("Mode: turns")
      .choose("Play")
      .open_maze("S.......T")
      .keys("Right Left Right Right Right Right Right Right Right Right", 12)
      .ticks(120);
  CHECK(user.heading() == "Silver medal");
  CHECK(user.dialog() == Contains("8 steps win gold, and 10 silver"));
  user.keys("r Right Left Right Left Right Right Right Right Right Right Right Right", 12).ticks(120);
  CHECK(user.heading() == "Bronze medal");
  CHECK(open_maps(user).items().at(36).contains("Silver medal"));
}

TEST_CASE("the solver's run opens as a replay and makes the game practice, unless there is no win to show") {
  Browser browser;
  User user(browser, "game=maze&level=8&seed=11");
  CHECK(user.keys("Up", 3).keys("j").toast() == Contains("44 steps, the fewest"));
  CHECK(user.keys("End").ticks(10).state("status") == "won");
  CHECK(std::pair(user.keys("Escape").is("practice"), user.number("steps")) == std::pair<bool, std::int64_t>(true, 1));
  CHECK(user.open_maze("S.G.T").choose("Go on").keys("j").toast() == Contains("This map cannot be won"));
  CHECK(user.keys("n").toast() == Contains("This map cannot be won"));
  CHECK(!user.is("practice"));
  CHECK(user.keys("e").notes() == Contains("This map cannot be won"));
}

}  // namespace
}  // namespace gridcade::test
