// What Mathmosaic declares to the page.
#include "catalog/mosaic/chapters.hpp"
#include "catalog/mosaic/kind.hpp"
#include "presenters/mosaic/answer_pad.hpp"
#include "presenters/mosaic/controls.hpp"
#include "presenters/mosaic/flows.hpp"
#include "presenters/mosaic/offers.hpp"
#include "presenters/mosaic/presenter.hpp"
#include "presenters/mosaic/ranks.hpp"
#include "presenters/mosaic/sheets.hpp"
#include "view/figures.hpp"
#include "view/mosaic/places.hpp"

namespace gridcade::mosaic {
namespace {

namespace control = input::control;

constexpr std::array own_controls{&turn_left, &turn_right, &next_tile, &lay_tile};

constexpr auto hints = std::to_array<ui::Hint>({{control::moves, N_("Aim")},
                                                {{&turn_left, &turn_right}, N_("Turn")},
                                                {{&next_tile}, N_("Next tile")},
                                                {{&lay_tile}, N_("Place")},
                                                {{&hint}, N_("Hint")}});

std::vector<screens::TaskSubject::Chapter> puzzles_to_set() {
  std::vector<screens::TaskSubject::Chapter> all;
  for (std::size_t index = 0; index < puzzle_count; ++index) {
    if (index % puzzles_in_a_chapter == 0) all.push_back({{}, chapter_of(index).idea});
    all.back().maps.push_back(first_puzzle + index);
  }
  return all;
}

void add_topic_to_set(Menu& menu, Setup& setup) {
  // An undo would let a pupil give the result that a correction has just shown.
  if (!setup.is_chosen(hints_option)) setup.choose(hints_option, 1);
  add_topic_rows(menu, setup);
}

constexpr auto task_subjects = std::to_array<screens::TaskSubject>(
    {{.form = screens::TaskSubject::Form::topic,
      .title = N_("A topic"),
      .has_option = [](const Option& option) { return &option == &hints_option; },
      .add_rows = add_topic_to_set},
     {screens::TaskSubject::Form::deal, N_("A deal")},
     {screens::TaskSubject::Form::puzzles, N_("Puzzles"),
      [](const Option& option) { return &option == &answers_option || &option == &hints_option; }, puzzles_to_set,
      print_sheets}});

constexpr screens::CellPlaces hexagons{
    {},
    [](Coordinates cell) { return view::place_of(Hex{cell[0], cell[1]}); },
    [](view::Vec2 place) { return view::hex_at(place).transform([](Hex hex) { return Coordinates{hex.q, hex.r}; }); },
    N_("q = {0}, r = {1}")};

}  // namespace

screens::GameDefinition definition() {  // NOLINT(misc-use-internal-linkage): all_definitions.hpp declares it

  return {.kind = &kind(),
          .emblem = view::facets({}, 1.3F, view::palette::mint, view::palette::magenta, 0b010101U),
          .make_presenter = make_presenter,
          .modes = modes,

          .controls = own_controls,
          .first_controls = {N_("Answers"), answer_controls()},
          .hints = hints,
          .touch_hint = N_("Tap a cell to try it, and again to place"),
          .touch_help = touch_help,
          .dragging = input::Dragging::points,
          .make_flows = screens::make_flows<Flows>,

          .practice = practice_items,
          .help = help_items,
          .sharing = sharing_items,
          .daily = daily_offer,
          .maps_heading = N_("YOUR FILES"),
          .task_subjects = task_subjects,
          .cells = hexagons};
}

}  // namespace gridcade::mosaic
