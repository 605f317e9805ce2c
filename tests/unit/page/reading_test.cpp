// What the boards show and say: PacMan's beam, a mosaic that can be read, and speech for screen readers.
#include "page/user.hpp"
#include "view/mosaic/mosaic_view.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;

const view::Scene& board_of(const User& user) { return user.tab->app().frame().board; }

doctest::String labels_of(const User& user) {
  std::string text;
  for (const view::Label& label : board_of(user).labels()) text += label.text + ";";
  return text.c_str();
}

/// The word that follows a phrase in what the screen reader was told last.
std::string heard_after(const User& user, std::string_view phrase) {
  const std::string& speech = user.tab->spoken;
  REQUIRE_MESSAGE(speech.contains(phrase), speech);
  const std::size_t start = speech.find(phrase) + phrase.size();
  return speech.substr(start, speech.find_first_of(".,: ", start) - start);
}

TEST_CASE("PacMan's first screen tells its idea, and a ghost casts a beam exactly while it sees the player") {
  Browser browser;
  CHECK(User(browser, "rules=classic").ticks(1).hud().banner.text != "Ghosts chase only what they see");
  User user(browser, "seed=1");
  CHECK(user.ticks(1).hud().banner.text == "Ghosts chase only what they see");
  int ticks_seen = 0;
  for (user.keys("Right"); user.state("status") == "playing"; user.ticks(1)) {
    const bool is_seen = user.tab->app().state_json().contains("chasing");
    REQUIRE(std::ranges::contains(board_of(user).sprites(), view::Shape::beam, &view::Sprite::shape) == is_seen);
    ticks_seen += is_seen ? 1 : 0;
  }
  CHECK(ticks_seen > 0);
}

TEST_CASE("no number of a mosaic covers another, in a preview or after it") {
  for (const char* address : {"game=mosaic&seed=2", "game=mosaic&daily=2026-12-25"}) {
    Browser browser;
    User user(browser, address);
    const auto check_labels = [&] {
      // A digit of the typeface is 0.53 of the line wide, and 0.6 of it high.
      const auto box_of = [](const view::Label& label) {
        const auto letters =
            static_cast<float>(label.text.starts_with("−") ? label.text.size() - 2 : label.text.size());
        return view::Rect::around(label.centre, view::Vec2{0.53F * letters, 0.6F} * label.height);
      };
      for (const view::Label& one : board_of(user).labels()) {
        const auto covers = [&](const view::Label& other) {
          return &other != &one &&
                 view::Rect::around(one.centre, box_of(one).size() + box_of(other).size()).contains(other.centre);
        };
        if (std::ranges::any_of(board_of(user).labels(), covers))
          FAIL(one.text, " of height ", one.height, " is covered at move ", user.number("tick"));
      }
    };
    while (user.state("status") != "finished") {
      user.keys("g").tab->browser().pass(0.5, 4);
      check_labels();
      user.keys("Enter").tab->browser().pass(4, 4);
      check_labels();
    }
    CHECK(board_of(user).labels().size() > 40);
  }
}

TEST_CASE("pointing at a vortex or tapping it shows its calculation, in a replay too and with Czech signs") {
  Browser browser;
  browser.preferences.languages = "cs";
  User user(browser);
  user.open("_ _ _ 6 _ _\n_ 4 _ _ _ _\n_ _ _ _ _ *\n_ _ _ _ _ _\n_ _ _ _ _ _\n")
      .keys("Enter Down Enter Right Enter", 1)
      .ticks(600);
  const view::Vec2 vortex = view::place_of(corner_of(mosaic::Hex{}, 3));
  CHECK(labels_of(user) == "6;4;24;");
  user.pointer({input::PointerEvent::Phase::moved, user.on_screen(vortex)});
  CHECK(labels_of(user) == Contains("6 · 4 = 24"));
  CHECK(labels_of(user.keys("v", 60)) == "6;4;24;");
  CHECK(labels_of(user.stroke({user.on_screen(vortex)})) == Contains("6 · 4 = 24"));
}

TEST_CASE("Mathmosaic's first screen has its full name and its designers, and no coordinates") {
  Browser browser;
  User user(browser, "game=mosaic");
  CHECK(user.notes() == Contains("A game by Ondřej Škubala and Jan Souhrada."));
  CHECK(user.lay(3).keys("Down").notes() != Contains("Cell"));
  CHECK(user.keys("b").shown_dialog()->figures.size() == 7);
}

TEST_CASE("a maze by turns can be won from what the screen reader says alone") {
  Browser browser;
  User user(browser, "game=maze&level=3&mode=turns&seed=1&deaths=off");
  CHECK(user.tab->spoken.contains("Row 1, column 1. You can go down, right. The nearest key is 6 steps away"));
  bool has_heard_of_a_ghost = false;
  for (int step = 0; step < 200 && user.heading().empty(); ++step) {
    has_heard_of_a_ghost = has_heard_of_a_ghost || user.tab->spoken.contains("A wanderer is");
    std::string way = heard_after(user, "starting ");
    way.front() = static_cast<char>(std::toupper(way.front()));
    user.keys(way, 70);
  }
  CHECK(user.state("status") == "won");
  CHECK(has_heard_of_a_ghost);
}

TEST_CASE("Mathmosaic can be played to its end from what the screen reader says alone") {
  Browser browser;
  User user(browser, "game=mosaic&seed=3");
  CHECK(user.tab->spoken.contains("Free: row 5, cell 5. Your tile 1 of 3, clockwise from the top: "));
  Random random(Seed{1}, Stream::bot);
  int sums_foreseen = 0;
  for (int step = 0; step < 2000 && user.heading().empty(); ++step) {
    const bool is_free = user.tab->spoken.contains("Free: ");
    if (is_free && user.tab->spoken.contains(" = ")) {
      CHECK(user.tab->spoken.contains("At the "));
      ++sums_foreseen;
    }
    user.keys(is_free ? "Enter" : random.one_of(std::array{"Up", "Down", "Left", "Right"}));
    if (user.tab->spoken.contains("TILES 0.")) user.ticks(600);
  }
  CHECK(user.heading() == "OUT OF TILES");
  CHECK(sums_foreseen > 0);
}

}  // namespace
}  // namespace gridcade::test
