// Where the cells and the vortices of a mosaic are in its picture, and which part of that the camera shows.
#pragma once

#include "games/mosaic/state.hpp"
#include "view/viewport.hpp"

namespace gridcade::view {

/// The picture's extent. A tile is a little under one of its cells wide.
inline constexpr GridSize mosaic_size{8, 9};
inline constexpr float tile_radius = 0.566F;

Vec2 place_of(mosaic::Point point);
inline Vec2 place_of(mosaic::Hex hex) { return place_of(centre_of(hex)); }
inline Vec2 place_of(mosaic::CellId cell) { return place_of(hex_of(cell)); }
inline Vec2 place_of(mosaic::VertexId vertex) { return place_of(vertex_of(vertex).point); }
/// Of a vortex's triangle, as `triangle` takes it. The first of its tiles has the vortex as its top or its bottom
/// corner.
inline float tip_of(mosaic::VertexId vertex) { return vertex_of(vertex).corners.begin()->index == 0 ? -1 : 1; }
/// From a tile's centre. `spin` is how many turns the tile still lags behind, as it swings round.
inline Vec2 toward_corner(std::size_t corner, float spin = 0) {
  return unit_vector((static_cast<float>(corner) - spin) / 6 - 0.25F);
}

std::optional<mosaic::Hex> hex_at(Vec2 place);
/// Of the vortices that have counted.
std::optional<mosaic::VertexId> vortex_at(const mosaic::Board& board, Vec2 place);

/// Around the tiles that are laid and a puzzle's open cells, or else around the middle cell.
Rect extent_of(const mosaic::State& state);
/// About the triangle of a vortex. It keeps clear of the tiles, and of that vortex's cells, where it can.
Callout callout_at(const mosaic::State& state, mosaic::VertexId vertex, std::string text);
/// The extent, with room for more tiles around it if that is needed.
Framing framing_of(const mosaic::State& state, std::optional<mosaic::Hex> aimed_at, bool needs_room);

}  // namespace gridcade::view
