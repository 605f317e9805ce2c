#include "page/user.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;
using input::PointerEvent;

TEST_CASE("a map is drawn by keys, mended, tested, saved and shared") {
  Browser browser;
  User user(browser, "game=maze");
  user.keys("e Escape").choose("Clear").keys("Escape").choose("Rows: −1").choose("Rows: −1");
  user.choose("Columns: −10").choose("Columns: +1");
  CHECK(user.keys("Escape").state("draft") == "3 4\n....\n....\n....\n");
  CHECK(user.notes() == Contains("no start"));

  user.keys("Right").hold("Space").keys("Down Down").release("Space").keys("Left 3 Space Right Right 4 Space e");
  CHECK(user.state("draft") == "3 4\n.X..\n.X..\nSXT.\n");
  CHECK(user.toast() == Contains("target at row 3, column 3 cannot be reached"));
  CHECK(user.keys("Left Backspace").notes() == Contains("Par is 2 steps"));

  const std::string draft = user.keys("e").win_maze().choose("Editor").state("draft");
  CHECK(draft == "3 4\n.X..\n.X..\nS.T.\n");
  CHECK(browser.database.items(store::ItemKind::map).empty());
  CHECK(user.keys("f").tab->downloads.at(0).value == draft);
  CHECK(user.keys("c").tab->address() == link_to("map", draft));
  CHECK(user.keys("Escape").choose("Save").choose("Save").hud().title == "My map");
  CHECK(browser.database.items(store::ItemKind::map).at(0).body == draft);
}

TEST_CASE("the mouse paints both sides and erases, and each stroke is undone whole") {
  Browser browser;
  User user(browser);
  const std::string refused = "%%%%%%%\n%.....%\n%.....%\n%%%%%%%\n";
  CHECK(user.open(refused).choose("Mend").keys("b").state("draft") == refused);
  user.pointer({PointerEvent::Phase::down, user.on_screen({1, 1})});
  user.pointer({PointerEvent::Phase::moved, user.on_screen({1, 2})}).pointer({PointerEvent::Phase::up, {}});
  CHECK(user.state("draft") == "%%%%%%%\n%%...%%\n%%...%%\n%%%%%%%\n");
  user.keys("b").click(user.on_screen({1, 1}), PointerEvent::Button::secondary);
  CHECK(user.state("draft") == "%%%%%%%\n%....%%\n%%...%%\n%%%%%%%\n");
  CHECK(user.keys("Escape").choose("Mirror").state("draft") == "%%%%%%%\n%.....%\n%%...%%\n%%%%%%%\n");
  CHECK(user.keys("u u ctrl+z").state("draft") == refused);
  user.keys("i").click(user.tab->app().frame().layout.picture(3).centre()).keys("x");
  CHECK(user.click(user.on_screen({3, 1})).reload().state("draft") == "%%%%%%%\n%%.P.%%\n%%...%%\n%%%%%%%\n");
}

TEST_CASE("two fingers zoom without painting") {
  Browser browser;
  User user(browser);
  const std::string draft = user.keys("e").state("draft");
  const float before = user.tab->app().frame().board.camera().cell_size;
  const auto finger = [&](PointerEvent::Phase phase, int id, float x) {
    user.tab->event().pointer({phase, {x, 300}, PointerEvent::Kind::touch, id});
  };
  finger(PointerEvent::Phase::down, 1, 480);
  finger(PointerEvent::Phase::down, 2, 520);
  finger(PointerEvent::Phase::moved, 1, 460);
  finger(PointerEvent::Phase::moved, 2, 540);
  CHECK(user.ticks(60).tab->app().frame().board.camera().cell_size == doctest::Approx(2 * before).epsilon(0.05));
  CHECK(user.state("draft") == draft);
}

}  // namespace
}  // namespace gridcade::test
