// The part of a board that does not move, as a small texture from which a shader draws walls and dots.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/grid.hpp"

namespace gridcade::view {

/// `board.frag` knows these by number. Food comes before all that joins its neighbours.
enum class TileArt : std::uint8_t { nothing, dot, pellet, level_door, upright_door, mark, wall, stone, flagstone };

/// A texel lies between four cells' centres and names all four, so one lookup tells a pixel how the
/// walls around it join.
class TileLayer {
 public:
  /// Top left, top right, bottom left, bottom right.
  using Texel = std::array<TileArt, 4>;

  TileLayer() = default;
  explicit TileLayer(GridSize cells);

  void set(Cell cell, TileArt art);

  [[nodiscard]] TileArt at(Cell cell) const { return texels_[cell][3]; }
  [[nodiscard]] GridSize cells() const { return {texels_.size().rows - 1, texels_.size().cols - 1}; }
  [[nodiscard]] const Grid<Texel>& texels() const { return texels_; }
  /// Follows the content, so that the renderer uploads only what it does not have.
  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_; }

 private:
  Grid<Texel> texels_;
  std::uint64_t fingerprint_ = 0;
};

}  // namespace gridcade::view
