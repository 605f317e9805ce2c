// A tile, and the six edges that it is made of.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include <utility>
#include "core/arithmetic.hpp"
#include "games/mosaic/hex.hpp"

namespace gridcade::mosaic {

inline constexpr int largest_dealt_number = 13;

/// A number, an operator or nothing. It feeds the corner at its clockwise end, where its symbol is drawn.
struct Edge {
  enum class Kind : std::uint8_t { blank, number, plus, minus, times, divide };
  Kind kind = Kind::blank;
  std::int32_t number = 0;

  static constexpr Edge of(std::int32_t value) { return {Kind::number, value}; }
  static constexpr Edge of(Operation operation) {
    return {static_cast<Kind>(std::to_underlying(Kind::plus) + std::to_underlying(operation))};
  }
  [[nodiscard]] constexpr bool is_blank() const { return kind == Kind::blank; }
  [[nodiscard]] constexpr bool is_number() const { return kind == Kind::number; }
  [[nodiscard]] constexpr bool is_operator() const { return kind > Kind::number; }
  /// Of an operator.
  [[nodiscard]] constexpr Operation operation() const {
    return static_cast<Operation>(std::to_underlying(kind) - std::to_underlying(Kind::plus));
  }
  bool operator==(const Edge&) const = default;
};

/// As in a tile list and the state's JSON: a number, one of `+ - * /`, or `_`.
inline std::string to_text(Edge edge) {
  return edge.is_number() ? std::to_string(edge.number) : std::string(1, "_#+-*/"[static_cast<std::size_t>(edge.kind)]);
}

/// By the corner that each edge feeds.
using Tile = std::array<Edge, corner_count>;

/// One turn moves the symbol at each corner to the next.
constexpr Tile turned(const Tile& tile, std::size_t turns) {
  Tile result;
  for (std::size_t corner = 0; corner < corner_count; ++corner) result[(corner + turns) % corner_count] = tile[corner];
  return result;
}

}  // namespace gridcade::mosaic
