// What is particular to each game in the page.
#include "catalog/arcade/kind.hpp"
#include "catalog/mosaic/kind.hpp"
#include "page/user.hpp"
#include "view/mosaic/mosaic_view.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;
using input::PointerEvent;

TEST_CASE("PacMan's keys give the same game as their commands, on a screen of any rate") {
  Setup setup = built_in_setup(arcade::kind());
  setup.files = built_in_files(arcade::kind(), 0UZ);
  setup.seed = Seed{3};
  const Recording expected = bot_recording(arcade::kind(), setup, 900);
  for (const int hertz : {60, 120}) {
    Browser browser;
    User user(browser, "seed=3");
    CHECK(user.play_like(expected, hertz).replay() == write_recording(expected));
  }
}

TEST_CASE("after PacMan is over, Enter plays again, with a new seed unless the address fixes it") {
  for (const char* address : {"", "seed=5&rules=classic"}) {
    Browser browser;
    User user(browser, address);
    const std::string start = user.hash();
    CHECK(user.keys("g").dialog() == Contains(*address == '\0' ? "roams at random" : "heads straight for you"));
    user.keys("Escape Up").tab->browser().pass(200, 8);
    CHECK(user.dialog() == Contains("GAME OVER\nSCORE"));
    CHECK(user.keys("Enter").number("lives") == 3);
    CHECK((user.hash() == start) == (*address != '\0'));
  }
}

TEST_CASE("the score reaches screen readers, and the sound follows the game") {
  Browser browser;
  User user(browser, "seed=1");
  const ui::Sound& sound = user.tab->app().sound();
  std::size_t cues = 0;
  for (user.keys("Left"); user.number("tick") < 330; user.ticks(1)) cues += sound.cues.size();
  CHECK(user.tab->spoken.starts_with("SCORE 40."));
  CHECK((cues >= 4 && !sound.is_paused && sound.effects_volume == 1));
  user.keys("m Space");
  CHECK((sound.is_paused && sound.effects_volume == 0));
}

TEST_CASE("in a maze by turns, time stands still between presses, and a click walks to any cell but a wall") {
  Browser browser;
  User user(browser, "game=maze&mode=turns&speed=hard");
  user.open_maze("TS......G\nXXXXXXXXX").keys(". .", 60).click(user.on_screen({3, 2})).ticks(120);
  CHECK(user.number("tick") == 20);
  CHECK_FALSE(user.tab->wants_frame());
  CHECK(user.click(user.on_screen({1, 1})).ticks(20).state("status") == "won");
}

TEST_CASE("meeting a ghost loses a maze, and R tries again") {
  Browser browser;
  User user(browser, "game=maze");
  CHECK(user.open_maze("TS..G").keys("Right", 150).heading() == "CAUGHT");
  CHECK(user.keys("r").state("status") == "ready");
  CHECK(user.list("Finished").items().at(0).contains("lost after 0:00"));
}

TEST_CASE("a whole game of Mathmosaic is played by mouse, picking and dragging, and turning by wheel and right click") {
  Setup setup;
  setup.seed = Seed{4};
  const Recording expected = bot_recording(mosaic::kind(), setup, 100);
  Browser browser;
  User user(browser, "game=mosaic&seed=4");
  user.keys("0", 60);
  for (const auto& [tick, command] : expected.timeline.commands().all()) {
    const mosaic::Move move = mosaic::move_of(command);
    const auto cell = [&] { return user.on_screen(view::place_of(move.hex)); };
    const auto slot = static_cast<std::size_t>(move.slot);
    const view::Vec2 picture = user.tab->app().frame().layout.picture(slot).centre();
    if (user.hud().tray.picked != slot) user.click(picture);
    for (int turn = 0; turn < move.turns; ++turn) {
      if (tick % 2 == 0) user.click(cell(), PointerEvent::Button::secondary);
      if (tick % 2 != 0) user.ticks(10).tab->event().wheel({100, browser.now_ms});
    }
    user.pointer({PointerEvent::Phase::down, tick % 3 == 0 ? picture : cell()})
        .pointer({PointerEvent::Phase::up, cell()});
  }
  CHECK(user.replay() == write_recording(expected));
  CHECK(user.ticks(600).dialog() == Contains("Your best so far!"));
}

TEST_CASE("by touch, one tap previews a tile and a second lays it, and a tap on the picked tile turns it") {
  Browser browser;
  User user(browser, "game=mosaic&seed=1");
  const view::Vec2 cell = user.on_screen(view::place_of(mosaic::Hex{1, 0}));
  CHECK(user.stroke({cell}).number("tick") == 0);
  user.stroke({user.tab->app().frame().layout.picture(0).centre()}).stroke({cell});
  CHECK(user.replay().contains("0 place 0 1 0 1\n"));
}

TEST_CASE("the preview writes out each equation, its chain and its penalty, and the move then does just that") {
  Browser browser;
  User user(browser);
  user.open("6 - 2 9 + _\n5 + _ 11 * 8\n3 7 + 1 / _\n9 - 4 12 * _\n7 + 3 _ 10 -\n5 2 _ * 6 +\n1 + 6 _ 8 -\n");
  user.keys("Enter Up Right Enter Down Enter Up Left");
  for (const char* part : {"This move: +137", "6 × 4 = 24", "(+113, golden!)"}) CHECK(user.tab->spoken.contains(part));
  CHECK(user.keys("Enter").number("score") == 137);
  CHECK(user.keys("Down Down Right").notes() == Contains("(−7, it leaves a remainder)"));
  CHECK(user.keys("Enter j").dialog() == Contains("24 − 11 = 13"));
  CHECK(user.number("score") == 130);
}

TEST_CASE("undo and redo go by the timeline, outlast a reload, and make the game practice; so does a hint") {
  Browser browser;
  User user(browser, "game=mosaic&seed=1");
  const std::string first = user.keys("Enter").hash();
  const std::string second = user.keys("Left Enter Enter").hash();
  CHECK(user.keys("u ctrl+z").number("tick") == 0);
  CHECK(user.keys("i ctrl+y").hash() == second);
  CHECK(user.keys("Backspace").reload().hash() == first);
  CHECK(user.is("practice"));
  CHECK_FALSE(user.keys("r").is("practice"));
  user.keys("Escape").choose("Practice").choose("Hint");
  CHECK(user.is("practice"));
}

}  // namespace
}  // namespace gridcade::test
