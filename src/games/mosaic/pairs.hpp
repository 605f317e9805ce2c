// Two facets that await a third, with which they would make a sum.
#pragma once

#include "games/mosaic/state.hpp"

namespace gridcade::mosaic {

struct Pair {
  /// Of the open cell.
  Corner gap;
  /// Otherwise the two are numbers, and need a sign.
  bool needs_number;
};

inline std::optional<Pair> pair_at(const State& state, VertexId vertex) {
  std::optional<Corner> gap;
  int numbers = 0;
  int signs = 0;
  for (const Corner corner : vertex_of(vertex).corners) {
    if (state.is_open(corner.cell)) gap = corner;
    const Edge edge = state.board.tile(corner.cell)[corner.index];
    numbers += edge.is_number() ? 1 : 0;
    signs += edge.is_operator() ? 1 : 0;
  }
  return gap && numbers > 0 && numbers + signs == 2 ? std::optional(Pair{*gap, signs == 1}) : std::nullopt;
}

/// The first at a corner of that cell.
inline std::optional<VertexId> pair_beside(const State& state, CellId cell) {
  for (std::size_t corner = 0; corner < corner_count; ++corner) {
    const std::optional<VertexId> vertex = vertex_at(cell, corner);
    if (vertex && pair_at(state, *vertex)) return vertex;
  }
  return std::nullopt;
}

}  // namespace gridcade::mosaic
