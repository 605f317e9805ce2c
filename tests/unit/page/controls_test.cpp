// Keys, gamepads, the wheel, pens and fingers do what the screen says that they do.
#include "catalog/arcade/kind.hpp"
#include "page/user.hpp"
#include "view/mosaic/mosaic_view.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;
using input::PadButton;
using input::PointerEvent;

void bind_key(User& user, std::string_view control, std::string_view key) {
  user.keys(",").choose("Controls").choose(control).keys(key).keys("Escape Escape");
}

/// How many times the first tile of the deal with seed 1 has been turned, once it is laid.
int turns_laid(User& user) {
  const std::string replay = user.keys("Enter").replay();
  return replay.at(replay.find('\n', replay.find("\n0 place") + 1) - 1) - '0';
}

TEST_CASE("Space goes on after a pause, whatever was last marked in a dialog") {
  Browser browser;
  User user(browser, "seed=1");
  user.keys("2 Right", 5).keys("1 Left", 5).keys("Escape Down Right Escape");
  REQUIRE(user.hud().banner.text == "Paused");
  CHECK(user.keys("Space").heading().empty());
  CHECK_FALSE(user.is("paused"));
  CHECK(user.keys("Escape").tab->dialog_focus == 0);
}

TEST_CASE("with the moves on I, J, K and L, every text follows, and the arrows and the gamepad still steer") {
  Browser browser;
  User user(browser, "seed=1");
  for (const auto& [control, key] : {std::pair("Up", "i"), {"Left", "j"}, {"Down", "k"}, {"Right", "l"}})
    bind_key(user, control, key);
  CHECK(user.reload().hints() == Contains("J I K L Press one to start"));
  const doctest::String help = user.keys("?").dialog();
  CHECK(help == Contains("\nK ↓ S Down\n"));
  for (const char* displaced : {"Race your best run", "Choose what to play", "See the last death"})
    CHECK(help != Contains(displaced));

  user.keys("Escape l Up").push({PadButton::up}).keys("i");
  CHECK(user.replay().contains("0 right\n1 up\n2 up\n3 up\n"));
  CHECK_FALSE(user.is("watching"));

  user.keys(",").choose("Controls");
  CHECK(user.dialog() == Contains("Choose what to play, No key"));
  CHECK(user.choose("Usual keys").dialog() == Contains("Choose what to play, L"));
  CHECK(user.reload().keys("l").heading() == "WHAT TO PLAY");
}

TEST_CASE("with Pause on R, the hints say R, and no key restarts") {
  Browser browser;
  User user(browser, "seed=1");
  bind_key(user, "Pause", "r");
  CHECK(user.keys("Left", 10).hints() == Contains("R Pause"));
  CHECK(user.hints() != Contains("Restart"));
  CHECK(user.keys("r").hud().banner.text == "Paused");
  CHECK(user.keys("r Space Space", 3).number("tick") > 10);
}

TEST_CASE("every control of every screen can be given a key and a gamepad button, and the help lists that key") {
  for (const char* game : {"arcade", "maze", "mosaic"}) {
    Browser browser;
    User user(browser, format("game={}", {game}));
    user.keys(",").choose("Controls");
    const int sets = static_cast<int>(user.shown_dialog()->choices.at(0).options.size());
    // The sets after the first are the same in every game that has them.
    for (int set = 0; set < (*game == 'a' ? sets : 1); ++set) {
      user.press(set);
      for (std::size_t row = 0; row < user.items().size(); ++row) {
        user.press(sets + static_cast<int>(row));
        user.keys("F2", 0).press(sets + static_cast<int>(row));
        const std::string item = user.push({PadButton::left_stick}).items().at(row);
        CHECK_MESSAGE((item.contains(", F2") && item.ends_with("Gamepad: LS")), item);
      }
    }
  }
  Browser browser;
  User user(browser);
  bind_key(user, "Full screen", "F2");
  CHECK(user.keys("F2").tab->is_full_screen);
  CHECK(user.keys("?").dialog() == Contains("F2 Full screen"));
}

TEST_CASE("digits go by their position, and so do letters that are not Latin") {
  Browser browser;
  User user(browser, "game=maze");
  CHECK(user.type({"Digit1", "+"}).state("game") == "arcade");
  const auto cell_size = [&] { return user.ticks(60).tab->app().frame().board.camera().cell_size; };
  const float whole = cell_size();
  user.type({"NumpadAdd", "+"});
  CHECK(cell_size() > whole);
  user.type({"Digit0", "é"});
  CHECK(cell_size() == whole);

  user.type({"Digit3", "š"}).keys("n").lay(3);
  CHECK(user.type({"KeyU", "г"}).number("tick") == 2);
  CHECK(user.type({"KeyZ", "я", true}).number("tick") == 1);
  CHECK(user.type({"KeyR", "к"}).number("tick") == 0);
}

TEST_CASE("Latin letters go by what they type, but the steering cross by its position") {
  Browser browser;
  User user(browser, "seed=1");
  CHECK(user.type({"KeyQ", "a"}).state("status") == "ready");
  CHECK(user.type({"KeyA", "q"}).replay().contains("0 left"));
  CHECK(user.type({"KeyO", "r"}).state("status") == "ready");
  user.open("5 2\n..\nS.\n..\n..\n.T");
  CHECK(user.type({"KeyZ", "y"}).ticks(10).number("row") == 3);
  CHECK(user.type({"KeyY", "z"}).ticks(10).number("row") == 4);
  CHECK(user.type({"KeyW", "z"}).ticks(10).number("row") == 3);
}

TEST_CASE("Tab pauses, and it and the browser's shortcuts stay the browser's") {
  Browser browser;
  User user(browser, "seed=1");
  CHECK(user.tab->event().key_down(us_key("Left")));
  for (const char* key : {"F6", "ctrl+r", "Tab"}) {
    CHECK_FALSE(user.ticks(5).is("paused"));
    CHECK_FALSE(user.tab->event().key_down(us_key(key)));
  }
  CHECK(user.ticks(1).hud().banner.text == "Paused");
}

TEST_CASE("a held key keeps stepping until it is let go or the page loses focus, and a held Space pauses once") {
  Browser browser;
  User user(browser, "game=maze");
  CHECK(user.open_maze("S..........T").hold("d").ticks(23).release("d").ticks(30).number("steps") == 3);
  user.hold("d").ticks(4).tab->event().interrupt();
  CHECK(user.tab->app().sound().is_paused);
  CHECK(user.keys("Space", 60).number("steps") == 4);
  user.hold("Space").tab->event().key_down({.code = "Space", .typed = " ", .is_repeat = true});
  CHECK(user.is("paused"));
}

TEST_CASE("a key that is held through a death counts for the next life") {
  Browser browser;
  User user(browser, "seed=1");
  user.hold("Right");
  while (user.number("lives") == 3 || user.state("status") != "playing") user.ticks(10);
  CHECK(user.ticks(10).state("col") != "10");
}

TEST_CASE("a swipe steers from wherever it starts, with a pen too, and beside a resting thumb") {
  Browser browser;
  User user(browser, "seed=1");
  const view::Vec2 on_buttons = user.tab->app().frame().layout.buttons.first.centre();
  const float cell_size = user.tab->app().frame().board.camera().cell_size;
  SUBCASE("from a button, which is let go without a click") {
    user.tab->event().pointer({PointerEvent::Phase::down, on_buttons, PointerEvent::Kind::touch});
    user.tab->event().pointer({PointerEvent::Phase::moved, on_buttons + view::Vec2{40, 3}, PointerEvent::Kind::touch});
    user.tab->event().pointer({PointerEvent::Phase::up, on_buttons + view::Vec2{40, 3}, PointerEvent::Kind::touch});
    CHECK(user.tab->app().frame().pointer.back().phase == input::Point::Phase::cancelled);
  }
  SUBCASE("with a pen") { user.stroke({{500, 600}, {540, 600}}, PointerEvent::Kind::pen); }
  SUBCASE("beside a thumb") {
    user.pointer({PointerEvent::Phase::down, {100, 600}, PointerEvent::Kind::touch, 7});
    user.pointer({PointerEvent::Phase::moved, {102, 601}, PointerEvent::Kind::touch, 7});
    user.stroke({{500, 600}, {520, 600}, {600, 600}});
  }
  CHECK(user.ticks(30).replay().contains("\n0 right\n"));
  CHECK(user.tab->app().frame().board.camera().cell_size == cell_size);
  CHECK(user.hints() == "Swipe to steer; ");
}

TEST_CASE("a flick of a trackpad turns a tile once or twice, and a notch or Ctrl and a click once") {
  Browser browser;
  User user(browser, "game=mosaic&seed=1");
  SUBCASE("a flick of one second") {
    for (int frame = 0; frame < 60; ++frame) user.tab->event().wheel({static_cast<float>(60 - frame), frame * 16.7});
    CHECK(turns_laid(user) == 2);
  }
  SUBCASE("three notches of four pixels") {
    for (int notch = 0; notch < 3; ++notch) user.tab->event().wheel({4, notch * 80.});
    CHECK(turns_laid(user) == 3);
  }
  SUBCASE("Ctrl and a click") {
    user.pointer({.phase = PointerEvent::Phase::down,
                  .position = user.on_screen(view::place_of(mosaic::Hex{})),
                  .has_ctrl = true});
    CHECK(user.number("tick") == 0);
    CHECK(turns_laid(user) == 1);
  }
}

TEST_CASE("a gamepad takes a replay over, races it and meets the ghosts, and the hints name its buttons") {
  Browser browser;
  User user(browser);
  const std::string replay = write_recording(bot_recording(arcade::kind(), built_in_setup(arcade::kind()), 200));
  CHECK(user.open(replay).push({PadButton::left}).hints() == Contains("X Take over; Y Race"));
  CHECK(user.push({PadButton::x}).number("tick") == 199);
  CHECK_FALSE(user.is("watching"));
  CHECK(user.open(replay).push({PadButton::y}).stat("LEAD") == 0);
  CHECK(user.push({PadButton::y}).dialog() == Contains("SIGHTINGS"));
  CHECK(user.push({PadButton::b, PadButton::start}).heading() == "MENU");
  CHECK(user.push({PadButton::up, PadButton::right, PadButton::a}).state("game") == "maze");
}

TEST_CASE("each ghost's dialog opens by keys, and by a click on the ghost") {
  Browser browser;
  User user(browser, "game=maze");
  user.open_maze("GXTS....G").keys("Right", 3);
  const std::string first = user.keys("g").heading();
  CHECK(user.dialog() == Contains("A wanderer"));
  CHECK(user.keys("Right Enter").dialog() == Contains("A watcher"));
  CHECK(user.keys("Enter").heading() == first);
  CHECK(user.keys("Escape Space").click(user.on_screen({1, 1})).heading() == first);
  CHECK(user.is("paused"));
}

TEST_CASE("one stray X does not make a game practice") {
  Browser browser;
  User user(browser, "seed=1");
  user.keys("a", 200).keys("x");
  SUBCASE("and the player steers on") { CHECK_FALSE(user.keys("s Space Space").is("practice")); }
  SUBCASE("but saying yes does, and shows the overlay") {
    const std::size_t plain = user.tab->app().frame().board.sprites().size();
    CHECK(user.choose("Show it").is("practice"));
    CHECK(user.tab->app().frame().board.sprites().size() > plain);
    CHECK(user.keys("x x").hud().banner.text == "Paused");
  }
}

}  // namespace
}  // namespace gridcade::test
