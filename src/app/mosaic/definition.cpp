// What Mathmosaic declares to the page.
#include "app/mosaic/actions.hpp"
#include "app/mosaic/answer_pad.hpp"
#include "app/mosaic/controls.hpp"
#include "app/mosaic/presenter.hpp"
#include "catalog/mosaic/kind.hpp"
#include "view/figures.hpp"

namespace gridcade::mosaic {
namespace {

using ui::set_option;
namespace control = input::control;

constexpr auto shortcuts = std::to_array<app::Shortcut>({{&turn_left},
                                                         {&turn_right},
                                                         {&next_tile},
                                                         {&lay_tile},
                                                         {&hint},
                                                         {&control::undo, ui::PlayAction::undo},
                                                         {&control::redo, ui::PlayAction::redo},
                                                         {&show_rules, show_own(OwnDialog::rules)}});
constexpr auto viewing_shortcuts = std::to_array<app::Shortcut>({{&show_journal, show_own(OwnDialog::journal)},
                                                                 {&show_puzzles, show_own(OwnDialog::puzzles)},
                                                                 {&show_review, show_own(OwnDialog::review)},
                                                                 {&make_puzzle, show_own(OwnDialog::new_puzzle)}});

constexpr auto hints = std::to_array<ui::Hint>({{control::moves, "Aim"},
                                                {{&turn_left, &turn_right}, "Turn"},
                                                {{&next_tile}, "Next tile"},
                                                {{&lay_tile}, "Place"},
                                                {{&hint}, "Hint"}});

constexpr auto menu = std::to_array<app::MenuItem>(
    {{"Hint", "Shows a good move, and makes the game practice", ui::UseControl{&hint}},
     {"Redo", "Lay the tile that you took back", ui::PlayAction::redo},
     {"Rules", "In pictures", show_own(OwnDialog::rules)},
     {"Sums", "All that you have made so far", show_own(OwnDialog::journal)},
     {"Review", "What the bot would have done", show_own(OwnDialog::review)},
     {"Make a puzzle", "From this position, to send or keep", show_own(OwnDialog::new_puzzle)}});

constexpr auto modes = std::to_array<app::ModeOffer>(
    {{"A new deal",
      "Score all that you can with your tiles and those that you win.",
      {"M12 2l9 5v10l-9 5-9-5V7zM12 8v8M8 12h8", view::palette::magenta},
      plain_deal},
     {"Puzzles",
      "Find the best score. The first chapter is the tutorial.",
      {"M12 3l3 6 7 1-5 5 1 7-6-4-6 4 1-7-5-5 7-1z", view::palette::mint},
      show_own(OwnDialog::puzzles)},
     {"Work it out",
      "The page shows no results. You calculate each one.",
      {"M5 9h14M5 15h14", view::palette::gold},
      ui::ChooseMap{0, {set_option(answers_option, "asked"), set_option(clock_option, "off")}}},
     {"Against the clock",
      "Score all that you can in three minutes.",
      {"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l4 2", view::palette::orchid},
      ui::ChooseMap{0, {set_option(answers_option, "shown"), set_option(clock_option, "on")}}},
     {"Your files",
      "Tile lists and puzzles that you have opened or made.",
      {"M9 5h12M9 12h12M9 19h12M4 5h0M4 12h0M4 19h0", view::palette::cyan},
      ui::Show{ui::DialogKind::maps}}});

constexpr auto presets = std::to_array<app::Preset>({{"6–7",
                                                      "Starter: adding and subtracting, with tiles up to 6.",
                                                      {set_option(signs_option, "plus-minus"), {&largest_option, 6}}},
                                                     {"8–9",
                                                      "Junior: multiplying too, with tiles up to 10.",
                                                      {set_option(signs_option, "no-divide"), {&largest_option, 10}}},
                                                     {"10+",
                                                      "Standard: all four signs, with tiles up to 13.",
                                                      {set_option(signs_option, "all"), {&largest_option, 13}}}});

}  // namespace

app::GameDefinition definition() {  // NOLINT(misc-use-internal-linkage): all_definitions.hpp declares it
  using enum view::HexSide;
  return {.kind = &kind(),
          .emblem = view::hexagon({}, 1.25F, view::palette::cyan, view::palette::magenta,
                                  {coloured, accented, coloured, accented, coloured, accented}, 0, 0.9F),
          .make_presenter = make_presenter,
          .modes = modes,
          .presets = presets,
          .shortcuts = shortcuts,
          .viewing_shortcuts = viewing_shortcuts,
          .question_shortcuts = answer_shortcuts(),
          .hints = hints,
          .touch_hint = "Tap a cell to try it, and again to place",
          .touch_help =
              "By touch, tap a tile in your hand to pick it, and again to turn it. Tap a cell to see what would "
              "happen, and again to lay the tile. Tap a light to see its sum. Pinch to zoom.",
          .dragging = input::Dragging::points,
          .menu = menu,
          .review = show_own(OwnDialog::review),
          .maps_heading = "YOUR FILES"};
}

}  // namespace gridcade::mosaic
