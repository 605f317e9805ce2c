// Choosing what to play, and naming maps.
#include "page/user.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;

TEST_CASE("every mode of every game has a picture and a sentence, and every option is explained") {
  Browser browser;
  User user(browser);
  for (int number = 1; const screens::GameDefinition& game : released_games()) {
    const ui::Dialog dialog = *user.close_dialogs().keys(format("{} l", {number++})).shown_dialog();
    // With a race, a file to open, and the editor.
    CHECK(dialog.items.size() == game.modes.size() + (game.editor ? 3 : 2));
    for (const ui::Item& item : dialog.items) CHECK((item.picture && item.note.text.ends_with('.')));

    if (game.kind->has_moves) continue;  // most of its options say what they are
    const std::vector<ui::Choice> options = user.choose("Options").shown_dialog()->choices;
    CHECK_FALSE(options.empty());
    for (const ui::Choice& option : options) CHECK(option.explanation.size() > 40);
  }
  CHECK(user.close_dialogs().keys("2 l").choose("Options").dialog() ==
        Contains("Turns: ghosts move only when you do."));
}

TEST_CASE("the latest suspended games come first, but not the one that is being played") {
  Browser browser;
  User user(browser, "game=mosaic");
  for (const int tiles : {1, 2, 3, 4}) user.keys("r").lay(tiles);
  const std::vector<std::string> items = user.keys("l").items();
  CHECK(items.at(0) == "Continue: A new deal, 0 points, left after 3 moves");
  CHECK(items.at(1) == "Continue: A new deal, 0 points, left after 2 moves");
  CHECK(items.at(2).starts_with("A new deal"));
  CHECK(user.keys("Enter").number("tick") == 3);
}

TEST_CASE("a map is named as it is saved, renamed and deleted, in any alphabet") {
  Browser browser;
  User user(browser, "game=maze");
  CHECK(user.keys("e Escape").choose("Save").keys("Enter").toast() == Contains("one of the built-in maps"));
  user.open_maze("S..T")
      .keys("e Escape")
      .choose("Copy the game's map")
      .keys("Escape")
      .choose("Save")
      .type_in(" Größe Карта <b> ");
  CHECK(user.keys("Enter").tab->title == "Größe Карта <b> · Gridcade");

  user.list("Maps").choose("Rename").type_in("Łódź");
  CHECK(user.choose("Save").items().at(0).starts_with("Key Maze · Łódź,"));
  user.choose("Rename").type_in("  ");
  CHECK(user.choose("Save").reload().list("Maps").items().at(0).starts_with("Key Maze · Łódź,"));
  CHECK(user.choose("Delete").choose("Delete").items().empty());
}

TEST_CASE("titles of our own follow the language after they are stored") {
  Browser browser;
  User user(browser, link_to("map", "1 3\nS.T\n"));
  user.keys("Right t Right v k Right", 12).keys(",").choose("Language: Čeština").choose("Zavřít");
  CHECK(user.reload().hud().title == "Závod · Bludiště dne, 25.\u00a0prosince");
  CHECK(user.keys("h").dialog() == Contains("Bludiště · Z odkazu"));
}

TEST_CASE("a draft's test has a button that leads back, and the editor's warnings are not green") {
  Browser browser;
  User user(browser);
  user.open("%%%%%\n%P..%\n%%%%%").keys("e");
  CHECK(user.notes() == Contains("dead ends"));
  CHECK(user.hud().tray.notes->front().colour == view::palette::orange);
  user.click(*user.hud().pause.control);
  CHECK(user.ticks(1).hud().modes.text.english() == "Editor");
  user.click(*user.hud().modes.control);
  CHECK(user.state("draft") == "%%%%%\n%P..%\n%%%%%\n");
}

TEST_CASE("the help fits the rules and the device") {
  Browser browser;
  CHECK(User(browser).keys("?").dialog() == Contains("only while it sees you"));
  browser.preferences.expects_touch = true;
  User user(browser, "rules=classic");
  user.stroke({user.place_of(input::control::menu)}).choose("Help");
  CHECK(user.ticks(1).dialog() == Contains("always know where you are"));
  CHECK(user.dialog() == Contains("Swipe anywhere"));
  CHECK(user.dialog() != Contains("Backspace"));
}

TEST_CASE("full screen is offered only where there is one") {
  for (const bool is_there : {true, false}) {
    Browser browser;
    browser.preferences.has_full_screen = is_there;
    CHECK((User(browser).keys(",").dialog() == Contains("Full screen")) == is_there);
  }
}

TEST_CASE("an address that only names a renderer asks for no particular game") {
  Browser browser;
  const std::string hash = User(browser, "seed=5&level=2").keys("Left Space", 9).hash();
  CHECK(User(browser, "renderer=canvas").hash() == hash);
  CHECK(User(browser, "renderer=webgl&game=arcade").hash() == hash);
}

}  // namespace
}  // namespace gridcade::test
