// The board's geometry: 61 pointy-top cells, and the 96 points where three of them meet.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/short_list.hpp"

namespace gridcade::mosaic {

inline constexpr int board_radius = 4;
inline constexpr std::size_t cell_count = 61;
inline constexpr std::size_t vertex_count = 96;
/// Corner 0 is the top one, and the others follow clockwise.
inline constexpr std::size_t corner_count = 6;

/// `q` grows to the right, and `r` down and to the right.
struct Hex {
  int q = 0;
  int r = 0;
  bool operator==(const Hex&) const = default;
};

constexpr bool is_on_board(Hex hex) {
  const auto within = [](int coordinate) { return coordinate >= -board_radius && coordinate <= board_radius; };
  return within(hex.q) && within(hex.r) && within(hex.q + hex.r);
}

/// A centre or a corner, in whole units: a cell is 4 high and 2 wide. Points compare in reading order.
struct Point {
  int y = 0;
  int x = 0;
  constexpr auto operator<=>(const Point&) const = default;
};

constexpr Point centre_of(Hex hex) { return {3 * hex.r, 2 * hex.q + hex.r}; }

constexpr Point corner_of(Hex hex, std::size_t corner) {
  constexpr std::array<Point, corner_count> offsets{{{-2, 0}, {-1, 1}, {1, 1}, {2, 0}, {1, -1}, {-1, -1}}};
  return {centre_of(hex).y + offsets[corner].y, centre_of(hex).x + offsets[corner].x};
}

/// Cells and vertices are numbered in reading order.
enum class CellId : std::uint8_t {};
enum class VertexId : std::uint8_t {};

struct Corner {
  CellId cell = {};
  std::uint8_t index = 0;
};

struct Vertex {
  Point point;
  ShortList<Corner, 3> corners;
  /// The other ends of the cell sides that meet here, in reading order.
  ShortList<VertexId, 3> neighbours;
};

Hex hex_of(CellId cell);
std::optional<CellId> cell_at(Hex hex);
const Vertex& vertex_of(VertexId vertex);
/// Nothing on the board's rim, where fewer than three cells meet.
std::optional<VertexId> vertex_at(CellId cell, std::size_t corner);

template <class Id, std::size_t Count>
inline constexpr auto all_ids = [] {
  std::array<Id, Count> ids{};
  for (std::size_t index = 0; index < Count; ++index) ids[index] = static_cast<Id>(index);
  return ids;
}();
inline constexpr auto all_cells = all_ids<CellId, cell_count>;
inline constexpr auto all_vertices = all_ids<VertexId, vertex_count>;

/// An array that only one sort of id can index.
template <class Id, class T, std::size_t Count>
struct ById {
  std::array<T, Count> values = {};
  constexpr T& operator[](Id id) { return values[static_cast<std::size_t>(id)]; }
  constexpr const T& operator[](Id id) const { return values[static_cast<std::size_t>(id)]; }
};
template <class T>
using ByCell = ById<CellId, T, cell_count>;
template <class T>
using ByVertex = ById<VertexId, T, vertex_count>;

}  // namespace gridcade::mosaic
