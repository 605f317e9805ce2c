// Short ways to set up and play Mathmosaic in tests.
#pragma once

#include <doctest/doctest.h>

#include "formats/mosaic/tile_list.hpp"
#include "games/mosaic/rules.hpp"

namespace gridcade::mosaic {

inline std::vector<Tile> tiles_of(std::string_view text) {
  Reading<std::vector<Tile>> list = read_tile_list(text);
  REQUIRE(list.has_value());
  return std::move(list->value);
}

/// Lays the hand's first tile, unturned.
inline void lay(State& state, Hex hex) {
  REQUIRE(!foul_of(state, {0, hex, 0}));
  state = after(state, {0, hex, 0});
}

inline CellId id_of(Hex hex) { return cell_at(hex).value_or(CellId{255}); }
inline VertexId id_of(Hex hex, std::size_t corner) { return vertex_at(id_of(hex), corner).value_or(VertexId{255}); }

}  // namespace gridcade::mosaic
