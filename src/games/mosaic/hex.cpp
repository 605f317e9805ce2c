#include "games/mosaic/hex.hpp"

#include <cstdlib>

namespace gridcade::mosaic {
namespace {

struct Geometry {
  ByCell<Hex> hexes;
  ByCell<std::array<std::optional<VertexId>, corner_count>> vertices_by_corner;
  ByVertex<Vertex> vertices;
};

/// Each vertex is the top corner of one cell or the bottom corner of one, and lies between two cells of the next row.
void add_vertices(Geometry& shape) {
  std::size_t count = 0;
  const auto add = [&](std::array<Hex, 3> hexes, std::uint8_t corner) {
    if (!is_on_board(hexes[0]) || !is_on_board(hexes[1]) || !is_on_board(hexes[2])) return;
    const VertexId id = all_vertices[count++];
    shape.vertices[id].point = corner_of(hexes[0], corner);
    for (const Hex hex : hexes) {
      const CellId cell = cell_at(hex).value_or(CellId{});
      shape.vertices[id].corners.add_if_room({cell, corner});
      shape.vertices_by_corner[cell][corner] = id;
      corner = (corner + 2) % corner_count;
    }
  };
  for (int r = -board_radius; r < board_radius; ++r) {
    for (int q = -board_radius; q <= board_radius; ++q) add({{{q, r + 1}, {q, r}, {q + 1, r}}}, 0);
    for (int q = -board_radius; q <= board_radius; ++q) add({{{q, r}, {q, r + 1}, {q - 1, r + 1}}}, 3);
  }
}

Geometry work_out_geometry() {
  Geometry shape;
  for (int r = -board_radius; r <= board_radius; ++r) {
    for (int q = -board_radius; q <= board_radius; ++q) {
      if (const std::optional<CellId> cell = cell_at({q, r})) shape.hexes[*cell] = {q, r};
    }
  }
  add_vertices(shape);
  for (Vertex& vertex : shape.vertices.values) {
    for (const VertexId other : all_vertices) {
      const int down = std::abs(shape.vertices[other].point.y - vertex.point.y);
      const int across = std::abs(shape.vertices[other].point.x - vertex.point.x);
      if (down > 0 && down + across == 2) vertex.neighbours.add_if_room(other);
    }
  }
  return shape;
}

const Geometry& geometry() {
  static const Geometry shape = work_out_geometry();
  return shape;
}

}  // namespace

std::optional<CellId> cell_at(Hex hex) {
  if (!is_on_board(hex)) return std::nullopt;
  int index = hex.q + board_radius + std::min(hex.r, 0);
  for (int r = -board_radius; r < hex.r; ++r) index += 2 * board_radius + 1 - std::abs(r);
  return static_cast<CellId>(index);
}

Hex hex_of(CellId cell) { return geometry().hexes[cell]; }
const Vertex& vertex_of(VertexId vertex) { return geometry().vertices[vertex]; }
std::optional<VertexId> vertex_at(CellId cell, std::size_t corner) {
  return geometry().vertices_by_corner[cell][corner];
}

}  // namespace gridcade::mosaic
