#include "screens/shown_notes.hpp"

#include "view/figures.hpp"

namespace gridcade::screens {
namespace {

void draw_note(const Line& note, const CellPlaces& cells, GridSize board, view::Colour colour, view::Scene& scene) {
  const view::Vec2 across = view::extent_of(board) - view::Vec2{1, 1};
  std::optional<view::Vec2> last;
  for (const Coordinates cell : cells_drawn_by(note)) {
    const view::Vec2 place = cells.first_cell + cells.place_of(cell);
    const view::Vec2 step = place - last.value_or(place);
    const bool is_tunnel = length(step) > 2 && (std::abs(step.x) == across.x || std::abs(step.y) == across.y);
    if (length(step) > 0 && !is_tunnel) scene.add(view::beam(place - step, place, 0.07F, colour.faded(0.75F)));
    last = place;
  }
  if (last) scene.add(view::ring(*last, note.text.starts_with('m') ? 0.42F : 0.22F, colour, 0.1F));
}

}  // namespace

void draw_notes(const AgentNotes& notes, Tick tick, const CellPlaces& cells, GridSize board, view::Scene& scene) {
  for (const PlayerId player : both_players) {
    for (LineReader reader(notes.at(player, tick)); const std::optional<Line> note = reader.next();)
      draw_note(*note, cells, board, player == PlayerId::first ? view::palette::mint : view::palette::orchid, scene);
  }
}

std::string text_in(std::string_view notes, std::string_view separator) {
  std::string text;
  for (LineReader reader(notes); const std::optional<Line> note = reader.next();) {
    if (cells_drawn_by(*note).empty()) add_to_list(text, note->text, separator);
  }
  return text;
}

}  // namespace gridcade::screens
