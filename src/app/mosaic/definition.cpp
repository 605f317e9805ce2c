// What Mathmosaic declares to the page.
#include "app/mosaic/actions.hpp"
#include "app/mosaic/answer_pad.hpp"
#include "app/mosaic/controls.hpp"
#include "app/mosaic/offers.hpp"
#include "app/mosaic/presenter.hpp"
#include "catalog/mosaic/kind.hpp"
#include "view/figures.hpp"

namespace gridcade::mosaic {
namespace {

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

constexpr auto hints = std::to_array<ui::Hint>({{control::moves, N_("Aim")},
                                                {{&turn_left, &turn_right}, N_("Turn")},
                                                {{&next_tile}, N_("Next tile")},
                                                {{&lay_tile}, N_("Place")},
                                                {{&hint}, N_("Hint")}});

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
          .touch_hint = N_("Tap a cell to try it, and again to place"),
          .touch_help = touch_help,
          .dragging = input::Dragging::points,
          .menu = menu,
          .review = show_own(OwnDialog::review),
          .maps_heading = N_("YOUR FILES")};
}

}  // namespace gridcade::mosaic
