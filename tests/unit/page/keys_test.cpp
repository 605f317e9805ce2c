// Keys and fingers do what the player expects, on any layout and in any dialog.
#include "page/user.hpp"
#include "presenters/maze/offers.hpp"
#include "ui/hud_buttons.hpp"
#include "view/maze/maze_view.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;

TEST_CASE("the key that the help names for zooming in works on Czech, German and US keyboards") {
  for (const input::KeyEvent& equals : {input::KeyEvent{"Minus", "="}, {"Digit0", "=", false, true}, {"Equal", "="}}) {
    Browser browser;
    User user(browser, "game=maze&level=20");
    CHECK(user.keys("?").dialog() == Contains("\n= Zoom in\n"));
    const float before = user.keys("Escape").ticks(60).tab->app().frame().board.camera().cell_size;
    CHECK(user.type(equals).ticks(60).tab->app().frame().board.camera().cell_size > before);
  }
}

TEST_CASE("the second player of Versus can choose keys, and the hints name them") {
  Browser browser;
  User user(browser, "players=2&seed=1");
  user.keys(",").choose("Controls");
  for (const auto& [way, key] : {std::pair{"Up", "e"}, {"Left", "s"}, {"Down", "d"}, {"Right", "f"}})
    user.choose(way).keys(key);
  user.choose("Keys for: Versus");
  for (const auto& [way, key] : {std::pair{"up", "i"}, {"left", "j"}, {"down", "k"}, {"right", "l"}})
    user.choose(format("Player 2: {}", {way})).keys(key);
  CHECK(user.close_dialogs().hints() == Contains("S E D F 1: PacMan; J I K L 2: the ghost"));
  CHECK(user.keys("s l").replay().contains("0 left\n1 2:right\n"));
  CHECK(user.keys("?").dialog() != Contains("WASD"));
}

TEST_CASE("a slip does not end a match of Versus, but in a pause every key works") {
  Browser browser;
  User user(browser, "players=2&seed=1");
  const std::int64_t tick = user.keys("Left", 30).keys("r e t v k i").number("tick");
  CHECK(tick > 30);
  CHECK_FALSE((user.is("paused") || user.is("watching")));
  CHECK(user.keys("Space r").number("tick") == 0);
}

TEST_CASE("in a maze by turns, a finger waits by a button or by a tap on the player") {
  Browser browser;
  User user(browser, "game=maze&mode=turns");
  user.open_maze("S...T").ticks(30);
  SUBCASE("the button") { user.stroke({user.place_of(maze::wait)}); }
  SUBCASE("the player") { user.stroke({user.on_screen(view::place_of(Cell{0, 0}))}); }
  CHECK(user.replay().contains("\n0 wait\n"));
}

TEST_CASE("at a question, R twice is one answer and Space types nothing") {
  Browser browser;
  User user(browser, "game=mosaic&seed=1&answers=asked");
  // 7 / 2, wherever the three tiles meet.
  user.open("7 7 7 7 7 7\n/ / / / / /\n2 2 2 2 2 2\n1 1 1 1 1 1\n").keys("Enter Up Right Enter Down Enter");
  REQUIRE(user.dialog() == Contains("[Remainder]"));
  CHECK(user.keys("Space").dialog() == Contains("\n_\n"));
  CHECK(user.push({input::PadButton::a}).dialog() == Contains("\n1_\n"));
  const std::string answered = user.keys("r").replay();
  CHECK(answered.contains("answer remainder"));
  CHECK(user.keys("r").replay() == answered);
}

TEST_CASE("a key that is held as a dialog opens does nothing in it, until it is pressed again") {
  Browser browser;
  User user(browser, "game=maze");
  input::KeyEvent repeat = us_key("Right");
  repeat.is_repeat = true;
  user.open_maze("S.T").hold("Right");
  for (int frame = 0; frame < 150; ++frame) user.ticks(1).tab->event().key_down(repeat);
  CHECK(user.marked() == "Play again");

  user.release("Right").hold("Right").tab->event().key_down(repeat);
  CHECK(user.ticks(1).marked() == "Share");
}

TEST_CASE("Page Up and Page Down scroll a dialog") {
  Browser browser;
  User user(browser);
  const int down = user.keys("? PageDown").tab->dialog_scroll;
  CHECK(down > 1);
  CHECK(user.keys("PageUp").tab->dialog_scroll == 0);
}

TEST_CASE("in an ending, Space presses the button that the player has marked") {
  Browser browser;
  User user(browser, "game=maze");
  CHECK(user.win_maze().mark("Watch").keys("Space").is("watching"));
}

TEST_CASE("a quick stroke that leaves the board is painted to its edge") {
  for (const auto kind : {input::PointerEvent::Kind::mouse, input::PointerEvent::Kind::touch}) {
    Browser browser;
    User user(browser, "game=maze");
    user.open_maze("S.....T\n.......\n.......").keys("e").ticks(30);
    const view::Vec2 start = user.on_screen(view::place_of(Cell{1, 2}));
    CHECK(doctest::String(user.stroke({start, {999, start.y}}, kind).state("draft").c_str()) ==
          Contains("\n..XXXXX\n"));
  }
}

TEST_CASE("the replay bar's line and buttons follow the pointer") {
  Browser browser;
  User user(browser, "seed=1");
  const std::int64_t length = user.keys("Left", 120).keys("v").number("tick");
  const view::Rect track = scrubber_of(user.tab->app().frame()).track;
  CHECK(user.stroke({track.min, track.centre()}).number("tick") == length / 2);
  CHECK(user.click(input::control::to_start).number("tick") == 0);
  // A press that ends beside its button is taken back.
  CHECK(user.stroke({user.place_of(input::control::leave_replay), track.max + view::Vec2{0, -200}},
                    input::PointerEvent::Kind::mouse)
            .is("watching"));
  CHECK_FALSE(user.click(input::control::leave_replay).is("watching"));
}

}  // namespace
}  // namespace gridcade::test
