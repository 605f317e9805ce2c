// What Mathmosaic says that a move would do, and what it says of a game afterwards.
#include "page/user.hpp"
#include "view/mosaic/accounts.hpp"
#include "view/mosaic/places.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;

User& point_at(User& user, mosaic::Hex hex) { return user.pointer({.position = user.on_screen(view::place_of(hex))}); }

/// Makes and takes back each move that has a preview. Returns how many of those changed the score.
int check_every_preview(User& user) {
  const std::int64_t score = user.keys("0").ticks(60).number("score");
  int changes = 0;
  for (const mosaic::CellId cell : mosaic::all_cells) {
    const std::vector<ui::Note> notes = *point_at(user, hex_of(cell)).hud().tray.notes;
    const auto preview =
        std::ranges::find_if(notes, [](const ui::Note& note) { return note.text.starts_with("This move"); });
    const std::string spoken = user.tab->spoken;
    const std::string before = user.replay();
    const bool is_laid = std::ranges::count(user.keys("Enter").replay(), 'p') > std::ranges::count(before, 'p');
    REQUIRE(is_laid == (preview != notes.end()));
    if (!is_laid) continue;
    const std::int64_t change = user.number("score") - score;
    const std::string wanted = "This move: " + view::signed_text(change);
    CHECK((preview->text == wanted || preview->text == wanted + ", no sum"));
    CHECK(spoken.contains(preview->text));
    changes += change != 0 ? 1 : 0;
    user.keys("u");
  }
  return changes;
}

TEST_CASE("every preview equals the score's change, on every free cell and in every mode that has previews") {
  for (const char* mode : {"chains=wild", "chains=balanced", "clock=on", "players=2"}) {
    CAPTURE(std::string(mode));
    Browser browser;
    User user(browser, format("game=mosaic&seed=5&{}", {mode}));
    int changes = 0;
    for (int round = 0; round < 2; ++round) {
      for (int move = 0; move < 7; ++move) user.keys("g Enter");
      changes += check_every_preview(user);
    }
    CHECK(changes > 0);
  }
  Browser browser;
  User user(browser);
  CHECK(check_every_preview(user.open(project_file("assets/mosaic/puzzles/7-chains-5.txt")).keys("Left")) > 0);
}

TEST_CASE("a move that is worth nothing says so, and the last move's points are apart from it") {
  Browser browser;
  User user(browser, "game=mosaic&seed=7&chains=balanced");
  while (user.number("score") < 100) user.keys("g Enter");
  CHECK(user.notes() == Contains("Last move: +113"));
  CHECK(user.notes() == Contains("= 13"));
  CHECK(point_at(user.keys("0").ticks(60), {4, 0}).notes() == Contains("This move: 0, no sum"));
  CHECK(user.notes() == Contains("Last move: +113"));
  CHECK(user.notes() != Contains("= 13"));
}

TEST_CASE("a puzzle promises no tiles, and is called by its own title from the start") {
  Browser browser;
  User user(browser, link_to("map",
                             "Mathmosaic puzzle\ntitle Eleven\nlaid 0 0  _ 5 _ _ _ _\nlaid 1 0  _ _ _ _ _ +\n"
                             "open 1 -1\ntile _ _ _ 6 _ _\n"));
  CHECK(user.hud().title == "Eleven");
  CHECK(user.keys("Enter").notes() == Contains("6 + 5 = 11  (+11)"));
}

TEST_CASE("a mosaic is saved as a picture with its score and date, but not while its clock stands") {
  Browser browser;
  User user(browser, "game=mosaic&seed=7&supply=6");
  while (user.state("status") != "finished") user.keys("g Enter");
  const store::Row picture = user.ticks(300).choose("Save picture").tab->downloads.at(0);
  CHECK(picture.key == "gridcade-mosaic-7.png");
  CHECK(picture.value.contains(format("\"{} points\"", {Insert::grouped(user.number("score"))})));
  CHECK(picture.value.contains("25\u00a0December 2026"));

  User timed(browser, "game=mosaic&seed=7&clock=on");
  CHECK(timed.keys("Enter v").click(input::control::share).choose("Save picture").toast() == Contains("not ready"));
  CHECK(timed.tab->downloads.empty());
}

TEST_CASE("a wrong answer is not celebrated, and neither the ending nor the review praises what was not done") {
  Browser browser;
  User idle(browser, "game=mosaic&seed=1&answers=asked&supply=5");
  CHECK(idle.lay(5).ticks(300).dialog() == Contains("You have not answered any sum."));

  User user(browser, "game=mosaic&seed=11&answers=asked&supply=5");
  while (user.state("status") != "finished") {
    if (user.state("question") == "null") user.keys("g Enter");
    if (user.state("question") == "null") continue;
    user.ticks(120).keys("9 9 9 Enter").ticks(15);
    CHECK_FALSE(
        std::ranges::contains(user.tab->app().frame().board.sprites(), view::Shape::ring, &view::Sprite::shape));
    user.keys("Enter");
  }
  CHECK(user.ticks(300).choose("Review").ticks(60).dialog() == Contains("RIGHT 0/"));
  CHECK(user.dialog() != Contains("ACCURACY"));
}

}  // namespace
}  // namespace gridcade::test
