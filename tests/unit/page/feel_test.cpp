// How play is answered, and how it ends.
#include "catalog/arcade/kind.hpp"
#include "catalog/maze/kind.hpp"
#include "games/arcade/rules.hpp"
#include "games/maze/danger.hpp"
#include "games/maze/rules.hpp"
#include "page/user.hpp"
#include "presenters/arcade/ranks.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;

/// A pellet, and then a ghost to eat.
constexpr const char* meal = "%%%%%%%%%%%%\n%Po....G...%\n%%%%%%%%%%%%";

/// How many of so many frames play no tick.
int frames_held(User& user, int frames) {
  const std::int64_t before = user.number("tick");
  user.tab->browser().pass(frames / 60.);
  return frames - static_cast<int>(user.number("tick") - before);
}

void swipe_by(User& user, view::Vec2 way) { user.stroke({{160, 300}, view::Vec2{160, 300} + way * 40}); }

TEST_CASE("eating a ghost holds the clock for a tenth of a second, in a race for both sides") {
  Browser browser;
  User user(browser);
  CHECK(frames_held(user.open(meal).keys("Right"), 100) == 6);
  CHECK(user.number("score") >= 250);
  const std::string replay = user.replay();
  user.open(replay).keys("k Right");
  for (int frame = 0; frame < 95; ++frame) REQUIRE(user.ticks(1).number("lead") == 0);
  CHECK(user.number("score") >= 250);
}

TEST_CASE("a meal is felt under a finger, unless vibration is off, and never on a keyboard") {
  const auto longest_buzz = [](bool is_by_touch, const char* setting) {
    Browser browser;
    User user(browser);
    user.keys(",").choose(setting).choose("Close").open(meal);
    is_by_touch ? swipe_by(user, {1, 0}) : void(user.keys("Right"));
    int longest = 0;
    for (int frame = 0; frame < 100; ++frame)
      longest = std::max(longest, user.ticks(1).tab->app().sound().vibration_ms);
    return longest;
  };
  CHECK(longest_buzz(true, "Vibration: on") == 60);
  CHECK(longest_buzz(true, "Vibration: off") == 0);
  CHECK(longest_buzz(false, "Vibration: on") == 0);
}

TEST_CASE("the board is nudged and the walls light up, but not under reduced motion") {
  for (const bool is_calm : {false, true}) {
    Browser browser;
    browser.preferences.prefers_calm = is_calm;
    User user(browser);
    const view::Scene& scene = user.open(meal).keys("Right").tab->app().frame().board;
    const view::Vec2 at_rest = scene.camera().origin;
    bool was_nudged = false;
    std::ptrdiff_t most_beams = 0;
    for (int frame = 0; frame < 100; ++frame) {
      user.ticks(1);
      was_nudged = was_nudged || scene.camera().origin != at_rest;
      most_beams = std::max(most_beams, std::ranges::count(scene.sprites(), view::Shape::beam, &view::Sprite::shape));
    }
    CHECK(was_nudged == !is_calm);
    CHECK((most_beams > 4) == !is_calm);
    CHECK(scene.camera().origin == at_rest);
  }
  view::set_style({});
}

TEST_CASE("a death names the ghost, and no word lies on the board") {
  Browser browser;
  User user(browser);
  CHECK(user.open("%%%%%%%%%%\n%P.....G.%\n%%%%%%%%%%").hud().banner.text == "Ghosts chase only what they see");
  CHECK(user.tab->app().frame().board.labels().empty());
  for (user.keys("Right"); user.state("status") == "playing";) user.ticks(1);
  CHECK(user.hud().banner.text == "Caught by Ember");
  CHECK(user.keys("Space").hud().banner.text == "Paused");
  CHECK(user.heading().empty());
}

TEST_CASE("each of the first twelve levels has its own colours") {
  std::set<std::array<std::uint32_t, 2>> looks;
  for (int level = 1; level <= 12; ++level) {
    Browser browser;
    const view::BoardLayer board = User(browser, format("level={}", {level})).ticks(1).tab->app().frame().board.board();
    looks.insert(std::bit_cast<std::array<std::uint32_t, 2>>(std::array{board.top, board.bottom}));
  }
  CHECK(looks.size() == 12);
}

TEST_CASE("a score gets its rank, and the way to the next") {
  const AnyState start = arcade::kind().start(built_in_setup(arcade::kind()))->value;
  auto state = start.as<arcade::State>();
  const auto words_for = [&](std::int64_t score) {
    state.score = score;
    ui::Dialog ending;
    add_rank(state, ending);
    return ending.meter.transform([](const ui::Meter& meter) { return meter.label + "; " + meter.note; });
  };
  CHECK(words_for(0) == "Rank 1 of 6: Crumb; 900 more points for Nibbler");
  CHECK(words_for(1899) == "Rank 3 of 6: Muncher; 1 more point for Dodger");
  CHECK(words_for(12'200) == "Rank 6 of 6: Legend; There is no higher rank.");
  state.terms.is_immortal = true;
  CHECK_FALSE(words_for(5000));
}

TEST_CASE("by turns, every cell that a ghost steps to was marked, whatever the dice") {
  int steps_seen = 0;
  for (std::uint32_t seed = 0; seed < 108; ++seed) {
    Setup setup = built_in_setup(maze::kind(), seed % 36);
    setup.seed = Seed{seed};
    setup.choose(maze::mode_option, std::to_underlying(maze::Mode::turns));
    setup.choose(maze::speed_option, static_cast<int>(seed / 36));
    const AnyState start = maze::kind().start(setup)->value;
    auto state = start.as<maze::State>();
    Random random(Seed{seed}, Stream::bot);
    for (int turn = 0; turn < 30 && !is_over(state.status); ++turn) {
      const maze::State before = state;
      const std::vector<Cell> marked = cells_in_danger(state);
      state = step(std::move(state), commands_of(steer(random.pick(before.maze->paths().exits(before.player.cell)))));
      while (!awaits_command(state) && !is_over(state.status)) state = step(std::move(state), {});
      for (std::size_t id = 0; id < state.ghosts.size(); ++id) {
        if (state.ghosts[id].cell == before.ghosts[id].cell) continue;
        REQUIRE(std::ranges::contains(marked, state.ghosts[id].cell));
        ++steps_seen;
      }
      maze::State other_dice = before;
      other_dice.random = random;
      REQUIRE(cells_in_danger(other_dice) == marked);
    }
  }
  CHECK(steps_seen > 1000);
}

TEST_CASE("a wide maze is turned for an upright phone, and swipes, taps and hints follow the picture") {
  Browser browser;
  browser.preferences.expects_touch = true;
  User user(browser);
  user.tab->event().resize({320, 568}, 1);
  user.open_maze("S.......\nXXXXXX.X\nT.......").ticks(30);
  const view::Vec2 start = user.on_screen({1, 1});
  CHECK(user.on_screen({8, 1}).y > start.y + 250);
  CHECK(user.on_screen({1, 3}).x < start.x);

  swipe_by(user, {0, 1});
  CHECK(user.ticks(12).number("col") == 2);
  const view::Vec2 menu = user.place_of(input::control::menu);
  CHECK(user.stroke({menu}).choose("Practice").choose("Hint").toast() == "Hint: go down.");
  CHECK(user.stroke({user.on_screen({7, 2})}).ticks(90).number("row") == 2);
  CHECK(user.keys("Down", 30).on_screen({8, 1}).y > user.on_screen({1, 1}).y);
}

TEST_CASE("a race that is lost by a moment shows two different results") {
  Browser browser;
  User user(browser);
  user.open_maze("S..T").keys("Right Right Right", 10).ticks(90);
  user.keys("k").keys("Right Right Right", 12).ticks(90);
  CHECK(user.dialog() == Contains("You: out after 0:00.41. The replay: out after 0:00.35."));
}

TEST_CASE("a link to a lost game says so") {
  Browser browser;
  User user(browser, "game=maze&level=7&seed=1");
  REQUIRE(user.keys(".").ticks(1200).state("status") == "lost");
  CHECK(User(browser, link_to("at=0&replay", user.replay())).ticks(1).dialog() ==
        Contains("They were caught in the end."));
}

}  // namespace
}  // namespace gridcade::test
