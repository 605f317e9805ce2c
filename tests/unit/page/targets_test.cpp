// Inputs act in the order in which they were made, once each, and on what the player sees.
#include "catalog/maze/kind.hpp"
#include "catalog/mosaic/kind.hpp"
#include "page/user.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;

void click_at_once(User& user, const input::Control& control) {
  const view::Vec2 place = user.place_of(control);
  user.tab->event().pointer({input::PointerEvent::Phase::down, place});
  user.tab->event().pointer({input::PointerEvent::Phase::up, place});
}

TEST_CASE("a key that was chosen for a control works on a page that has just loaded") {
  Browser browser;
  User user(browser);
  user.keys(",").choose("Controls").choose("Edit the game's map").keys("F9").close_dialogs();
  CHECK(user.reload().keys("F9").state("draft").starts_with("%%%"));
}

TEST_CASE("a click on another game's tab and a key in the same frame act in their order") {
  for (const char* key : {"n", "j"}) {
    for (const std::size_t other : {0UZ, 2UZ}) {
      Browser browser;
      User user(browser, "game=maze&seed=1");
      // The solver takes several slices.
      browser.ms_between_looks_at_the_clock = 13;
      SUBCASE("the key first") {
        user.keys(key, 0);
        click_at_once(user, input::control::games.at(other));
        CHECK(user.ticks(10).hud().game == other);
        CHECK(user.keys("2").is("practice"));
      }
      SUBCASE("the click first") {
        click_at_once(user, input::control::games.at(other));
        user.keys(key, 0);
        CHECK(user.ticks(10).hud().game == other);
        CHECK_FALSE(user.close_dialogs().keys("2").is("practice"));
      }
    }
  }
}

TEST_CASE("a click is judged by the screen that the key before it has led to") {
  Browser browser;
  User user(browser, "game=mosaic&seed=1");
  user.lay(2).keys("v");
  const view::Vec2 new_game = user.place_of(input::control::new_game);
  user.keys("Escape", 0).tab->event().pointer({input::PointerEvent::Phase::down, new_game});
  user.tab->event().pointer({input::PointerEvent::Phase::up, new_game});
  CHECK(user.ticks(1).number("tick") >= 2);
}

TEST_CASE("a double click on a pupil's name is one click") {
  for (const bool is_late : {false, true}) {
    for (const bool waits_between : {false, true}) {
      Browser browser;
      User user(browser, task_link(mosaic::kind(), {}));
      const std::string annas = user.fill_in("Anna").lay(2).replay();
      user.click(input::control::task).choose("Next pupil").fill_in("Ben").lay(1);
      user.click(input::control::task).choose("Next pupil").fill_in("Anna");
      browser.is_database_late = is_late;
      user.double_click("Yes, go on", waits_between);
      browser.is_database_late = false;
      CHECK(user.ticks(2).replay() == annas);
      CHECK(user.heading().empty());
    }
  }
}

TEST_CASE("a double click does not reach the next dialog, but steps twice and types twice") {
  Browser browser;
  User user(browser, "game=mosaic&seed=1");
  user.lay(1).keys("r").lay(2).list("Suspended").choose("Delete").double_click("Delete", /*waits_between=*/true);
  CHECK(user.heading() == "YOUR GAMES");
  CHECK(user.items().size() == 1);
  CHECK(user.close_dialogs().keys("1 p").double_click("Level: +1").number("level") == 3);
}

TEST_CASE("a click on a dialog that has gone does nothing") {
  Browser browser;
  User user(browser, "seed=1");
  const int version = user.keys("Escape").dialog_version();
  const int settings = user.button("Settings");
  user.keys("Escape l").tab->event().dialog_event({version, DialogEvent::Press{settings}});
  user.tab->event().dialog_event({version, DialogEvent::Close{}});
  CHECK(user.ticks(1).heading() == "WHAT TO PLAY");
}

TEST_CASE("clicks in a dialog wait behind the database, in order") {
  Browser browser;
  User user(browser, "game=mosaic&seed=1");
  user.list("Suspended");
  browser.is_database_late = true;
  user.choose("Show: Maps").choose("Show: Drafts");
  CHECK(user.dialog() == Contains("A game that you leave"));
  browser.is_database_late = false;
  CHECK(user.ticks(1).dialog() == Contains("What you draw"));
}

TEST_CASE("a replay's menus offer nothing that acts on the player's own hidden game") {
  Browser browser;
  User user(browser, "game=maze");
  const std::string own = user.keys("l").choose("Tour").choose("Keys").keys("Right", 12).keys("Space").replay();
  user.open(write_recording(bot_recording(maze::kind(), built_in_setup(maze::kind(), 3), 200)));

  const std::string menu = user.click(input::control::menu).dialog().c_str();
  for (const char* entry : {"[Solver]", "[Hint]", "[Restart]"}) CHECK_FALSE(menu.contains(entry));
  CHECK(user.choose("Practice").dialog() != Contains("[Deaths:"));
  CHECK(user.choose("Overlay: on").close_dialogs().keys("l").dialog() != Contains("[Mode:"));
  CHECK(user.keys("Escape j").is("watching"));

  CHECK(user.keys("Escape").replay() == own);
  CHECK(user.stat("LIVES") == 3);
}

TEST_CASE("the mark stays on its button when a dialog gains or loses others") {
  Browser browser;
  User user(browser, "seed=1");
  user.keys("3 n l").choose("Work it out").mark("Sums: 10").keys("Enter");
  CHECK(user.marked() == "Sums: 10");
  REQUIRE(user.mark("Topic: Negative numbers").keys("Enter").shown_dialog()->choices.size() == 2);
  CHECK(user.marked() == "Topic: Negative numbers");

  // The place of a row that is deleted goes to the next row's own button, and never to its Delete.
  user.close_dialogs().keys("1 Left", 30).keys("r Left", 30).list("Suspended").choose("Delete").choose("Delete");
  CHECK(user.marked().starts_with("PacMan"));
}

TEST_CASE("a toast that is up does not appear in a dialog that opens") {
  for (const std::string_view way : {"a key", "a file", "a menu's button"}) {
    Browser browser;
    User user(browser, "game=mosaic&hints=off");
    REQUIRE(user.lay(1).keys("u").toast() == Contains("are off"));
    if (way == "a key") user.keys("?");
    if (way == "a file") user.open("hello");
    if (way == "a menu's button") user.keys("Escape").choose("Help");
    CHECK(user.tab->dialog_json.contains(R"("toast":"")"));
  }
}

TEST_CASE("a link that the browser will not copy is shown in a field, and a hand-in never enters the address") {
  Browser browser;
  browser.allows_copying = false;
  const std::string link = task_link(mosaic::kind(), {});
  User user(browser, link);
  user.fill_in("Anna").lay(1).click(input::control::task).choose("Hand in").choose("Copy link");
  REQUIRE(user.heading() == "COPY THE LINK");
  const ui::Field field = user.shown_dialog()->field.value_or(ui::Field());
  CHECK(field.kind == ui::Field::Kind::to_copy);
  CHECK(field.value.starts_with("#replay="));
  CHECK(user.tab->address() == link);
  CHECK(user.choose("Close").heading() == "Hand in");
}

TEST_CASE("the question before a deletion names the item, and a deleted daily game leaves the streak") {
  Browser browser;
  User user(browser, "game=mosaic");
  user.keys("t").lay(61).ticks(600).list("Finished").choose("Delete");
  CHECK(user.dialog() == Contains("Mathmosaic · Daily mosaic, 25\u00a0December"));
  CHECK(user.choose("Delete").items().empty());
  CHECK(user.close_dialogs().click(input::control::today).dialog() == Contains("DAYS IN A ROW 1\n"));
}

TEST_CASE("an open list follows what another tab deletes") {
  Browser browser;
  User first(browser, "game=mosaic&seed=1");
  REQUIRE(first.lay(1).keys("r").lay(2).keys("r").list("Suspended").items().size() == 2);
  User second(browser);
  second.list("Suspended").choose("Delete").choose("Delete");
  CHECK(first.ticks(1).items().size() == 1);
}

TEST_CASE("a cancelled import says how much is in, and a second one adds the rest") {
  std::vector<store::Named> maps;
  for (int index = 0; index < 300; ++index) {
    store::Entry map;
    map.set("game", "maze").set("title", index).body = "S.T\n" + std::to_string(index);
    maps.push_back({store::map_id(map.body).name(), map});
  }
  Browser browser;
  User user(browser);
  const auto stored = [&] { return browser.database.items(store::ItemKind::map).size(); };
  browser.is_database_late = true;
  user.open(store::write_entries(maps)).ticks(30).choose("Cancel");
  browser.is_database_late = false;
  CHECK(user.ticks(1).toast() == Contains(format("after {} of 300 entries", {stored()}).c_str()));
  CHECK((stored() > 0 && stored() < 300));
  CHECK(user.open(store::write_entries(maps)).toast() == Contains("Imported."));
  CHECK(stored() == 300);
}

}  // namespace
}  // namespace gridcade::test
