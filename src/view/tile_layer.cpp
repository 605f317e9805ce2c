#include "view/tile_layer.hpp"

#include "core/hash.hpp"

namespace gridcade::view {

TileLayer::TileLayer(GridSize cells)
    : texels_({cells.rows + 1, cells.cols + 1}),
      fingerprint_(std::to_underlying(Hasher().add(cells.rows, cells.cols).result())) {}

void TileLayer::set(Cell cell, TileArt art) {
  const TileArt old = at(cell);
  if (old == art) return;
  for (const TileArt toggled : {old, art}) fingerprint_ ^= std::to_underlying(Hasher().add(cell, toggled).result());
  texels_[{cell.row + 1, cell.col + 1}][0] = art;
  texels_[{cell.row + 1, cell.col}][1] = art;
  texels_[{cell.row, cell.col + 1}][2] = art;
  texels_[cell][3] = art;
}

}  // namespace gridcade::view
