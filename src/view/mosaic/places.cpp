#include "view/mosaic/places.hpp"
#include "view/figures.hpp"

namespace gridcade::view {

Vec2 place_of(mosaic::Point point) {
  constexpr Vec2 board_centre{4, 3.5F};
  return board_centre + Vec2{static_cast<float>(point.x) * 0.866F, static_cast<float>(point.y) / 2} * tile_radius;
}

std::optional<mosaic::Hex> hex_at(Vec2 place) {
  const auto distance = [place](mosaic::CellId cell) { return length(place_of(cell) - place); };
  const mosaic::CellId nearest = *std::ranges::min_element(mosaic::all_cells, {}, distance);
  return distance(nearest) <= tile_radius ? std::optional(hex_of(nearest)) : std::nullopt;
}

std::optional<mosaic::VertexId> vortex_at(const mosaic::Board& board, Vec2 place) {
  constexpr float reach = 0.45F * tile_radius;
  for (const mosaic::Reckoning& reckoning : board.ledger()) {
    if (length(place_of(reckoning.vertex) - place) <= reach) return reckoning.vertex;
  }
  return std::nullopt;
}

Rect extent_of(const mosaic::State& state) {
  std::optional<Rect> centres;
  for (const mosaic::CellId cell : mosaic::all_cells) {
    if (state.board.is_free(cell) && !(state.puzzle && state.is_open(cell))) continue;
    centres = centres.value_or(Rect::at(place_of(cell), {})).including(place_of(cell));
  }
  return centres.value_or(Rect::at(place_of(mosaic::Hex{}), {})).grown(tile_radius);
}

Callout callout_at(const mosaic::State& state, mosaic::VertexId vertex, std::string text) {
  Rect uncovered = extent_of(state).grown(-tile_radius);
  for (const mosaic::Corner corner : vertex_of(vertex).corners) uncovered = uncovered.including(place_of(corner.cell));
  return {triangle(place_of(vertex), 1.14F * tile_radius, tip_of(vertex), Glazing::framing, palette::gold),
          uncovered.grown(tile_radius), std::move(text)};
}

Framing framing_of(const mosaic::State& state, std::optional<mosaic::Hex> aimed_at, bool needs_room) {
  constexpr float least_side = 3;
  Rect shown = extent_of(state).grown(-tile_radius);
  if (aimed_at) shown = shown.including(place_of(*aimed_at));
  const float room = needs_room ? 1.35F : 0.65F;
  shown = shown.grown(state.puzzle ? 0.7F : room);
  // For a callout.
  if (state.puzzle) shown.min.y -= 0.65F;
  const Rect board = Rect::around(place_of(mosaic::Hex{}), extent_of(mosaic_size));
  shown = {board.nearest_centre(shown.min, {}), board.nearest_centre(shown.max, {})};
  return {mosaic_size, shown.centre(),
          Vec2{std::max(shown.size().x, least_side), std::max(shown.size().y, least_side)}};
}

}  // namespace gridcade::view
