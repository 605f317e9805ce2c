// Puzzles and the review, in the page.
#include "catalog/mosaic/kind.hpp"
#include "page/user.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;

/// The third hint aims the move.
User& follow_hints(User& user) {
  for (int move = 0; user.state("status") != "finished"; ++move) {
    REQUIRE(move < 10);
    user.keys("g g g Enter");
  }
  return user.ticks(300);
}

User& open_puzzle(User& user, int chapter, int number) {
  user.keys("l").choose("All puzzles");
  const std::string_view title = mosaic::chapters[static_cast<std::size_t>(chapter - 1)].title.english();
  return user.choose(format("{} {}", {title, number})).ticks(30);
}

TEST_CASE("the tutorial is the first chapter, and leads from puzzle to puzzle") {
  Browser browser;
  User user(browser, "game=mosaic&answers=asked&clock=on");
  CHECK(user.keys("b").dialog() == Contains("Ondřej Škubala and Jan Souhrada"));
  CHECK(user.choose("Tutorial").keys("Enter").notes() == Contains("6 + 4 = 10"));
  CHECK(user.keys("Enter").ticks(300).heading() == "SOLVED");
  for (int number = 2; number <= 6; ++number) {
    user.choose("Next puzzle");
    CHECK(user.hud().title == (number <= 5 ? format("First sums {} of 5", {number}) : "Turning 1 of 5"));
    CHECK(follow_hints(user).heading() == "SOLVED");
  }
}

TEST_CASE("the tutorial says how to turn a tile with the device in hand, and why it refuses a move") {
  Browser browser;
  User user(browser, "game=mosaic");
  CHECK(open_puzzle(user, 1, 3).hud().explanation.contains("press Q or E, or use the wheel"));
  CHECK(user.push({input::PadButton::x}).hud().explanation.contains("To turn it, press LB or RB."));
  CHECK(user.stroke({{1, 1}}).hud().explanation.contains("tap the tile in your hand"));
  CHECK(user.keys("Left Left").tab->spoken.contains("Open: row 6, cell 5."));
  CHECK(user.keys("Enter").notes() == Contains("Tiles go only on the green cells."));
}

TEST_CASE("hints nudge, then show the cell, then the move, and say when the goal is lost") {
  Browser browser;
  User user(browser, "game=mosaic");
  const auto arrows = [&] {
    return std::ranges::count(user.tab->app().frame().board.sprites(), view::Shape::chevron, &view::Sprite::shape);
  };
  CHECK(open_puzzle(user, 5, 3).keys("g").notes() == Contains("Look for a way to make 13."));
  CHECK(arrows() == 0);
  CHECK(user.keys("g").notes() == Contains("the cell with gold arrows"));
  CHECK(arrows() == 6);
  CHECK(user.keys("g e Enter g").notes() == Contains("The goal is out of reach now."));
  CHECK(follow_hints(user.keys("u")).heading() == "SOLVED");
}

TEST_CASE("stars are kept at their best, outlast the game that won them, and travel in an export") {
  Browser browser;
  User user(browser, "game=mosaic");
  follow_hints(open_puzzle(user, 2, 1));
  CHECK(user.choose("Try again").keys("Enter Enter").ticks(300).heading() == "THERE IS MORE");
  for (int game = 0; game < 2; ++game) user.list("Finished").choose("Delete").choose("Delete").keys("Escape");
  const auto first_of_chapter = [](User& someone) { return someone.keys("3 l").choose("All puzzles").items().at(5); };
  CHECK(first_of_chapter(user.reload()) == "Turning 1, Stars: 3 of 3");
  CHECK(user.items().at(9) == "Turning 5, Stars: 0 of 3");

  Browser elsewhere;
  User other(elsewhere, "game=mosaic");
  open_puzzle(other, 2, 1).keys("Enter Enter").ticks(300).open(user.exported());
  CHECK(first_of_chapter(other) == "Turning 1, Stars: 3 of 3");
}

TEST_CASE("a position becomes a puzzle that a friend can open, with its title as text") {
  Browser browser;
  User user(browser, "game=mosaic&seed=1");
  CHECK(user.keys("Escape").choose("Practice").choose("Make a puzzle").dialog() ==
        Contains("needs tiles on the board"));
  user.close_dialogs().keys("g Enter g Enter g Enter Escape").choose("Practice").choose("Make a puzzle");
  user.type_in("  Größe <b>{} ");
  user.choose("Save file");
  const std::string file = user.tab->downloads.back().value;
  CHECK(file.starts_with("Mathmosaic puzzle\ntitle Größe <b>{}\nchains wild\nlaid "));
  CHECK(user.number("tick") == 3);

  Browser elsewhere;
  User other(elsewhere);
  CHECK(other.open(file).ticks(5).stat("MOVES") == 1);
  CHECK(follow_hints(other).hud().title == "Größe <b>{}");
  CHECK(other.heading() == "SOLVED");
}

TEST_CASE("a review offers its costliest moves as puzzles, shows the bot's answers, and can be come back to") {
  Browser browser;
  User user(browser, "game=mosaic&seed=2&supply=8&chains=balanced");
  CHECK(user.lay(3).keys("Escape").choose("Practice").choose("Review").toast() == Contains("Only a finished game"));
  user.close_dialogs().lay(61).ticks(300).choose("Review").ticks(60);
  const std::vector<std::string> moves = user.items();
  REQUIRE(moves.size() == 3);
  CHECK(user.shown_dialog()->figures.size() == 1);

  CHECK(user.choose("Answer").is("watching"));
  CHECK(user.keys("End").number("score") > 0);
  user.click(input::control::menu).choose("Practice");
  CHECK(user.choose("Review").items() == moves);
  CHECK(user.choose("Try move").ticks(200).stat("GOAL") > 0);
  CHECK(follow_hints(user).choose("Review").items() == moves);
  CHECK(user.keys("Escape").list("Finished").items().size() == 2);
}

}  // namespace
}  // namespace gridcade::test
