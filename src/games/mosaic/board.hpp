// The tiles that lie on the board, and what laying another sets off: vortices, charges and chains.
#pragma once

#include <span>

#include "games/mosaic/scoring.hpp"

namespace gridcade::mosaic {

/// A vortex that has counted. Its symbols never change again, so it counts once.
struct Reckoning {
  VertexId vertex = {};
  /// For a step of a chain, where the charge came from.
  std::optional<VertexId> charged_from = std::nullopt;
};

struct Gain {
  std::int64_t points = 0;
  int tiles = 0;
};

class Board {
 public:
  Board() = default;
  explicit Board(Chains chains) : chains_(chains) {}

  /// Puts a tile on a free cell, evaluates its corners, and runs every chain.
  Gain lay(CellId cell, const Tile& tile);
  /// Only puts it there.
  void put(CellId cell, const Tile& tile);

  [[nodiscard]] bool is_free(CellId cell) const { return !cells_[cell].taken; }
  [[nodiscard]] bool is_stable(CellId cell) const { return cells_[cell].stable; }
  [[nodiscard]] const Tile& tile(CellId cell) const { return cells_[cell].tile; }
  [[nodiscard]] std::size_t tiles_laid() const { return tiles_laid_; }
  /// 0 where there is none.
  [[nodiscard]] std::int32_t charge(VertexId vertex) const { return charges_[vertex]; }
  /// In the order in which they counted.
  [[nodiscard]] std::span<const Reckoning> ledger() const { return {ledger_.begin(), ledger_.end()}; }

  /// Nothing, until three tiles meet there.
  [[nodiscard]] Evaluation vortex(VertexId vertex) const;
  /// The most tiles that lie at any one corner of a free cell. With two, laying a tile there makes a vortex.
  [[nodiscard]] int company_of(CellId cell) const;
  /// The blank that a charge would fill: of a waiting vortex, on a tile that is not stable.
  [[nodiscard]] std::optional<Corner> open_blank(VertexId vertex) const;

 private:
  struct Place {
    Tile tile = {};
    bool taken = false;
    bool stable = false;
  };
  struct Jump {
    VertexId from;
    VertexId to;
    Corner blank;
  };

  void reckon(Reckoning reckoning, CellId completed_by, Gain& gain);
  [[nodiscard]] std::optional<Jump> next_jump() const;

  Chains chains_ = Chains::wild;
  ByCell<Place> cells_;
  ByVertex<std::int32_t> charges_;
  ShortList<Reckoning, vertex_count> ledger_;
  std::size_t tiles_laid_ = 0;
};

struct Tally {
  int equations = 0;
  int chain_steps = 0;
  int golden = 0;
  std::int32_t largest_result = 0;
};
Tally tally_of(const Board& board);

}  // namespace gridcade::mosaic
