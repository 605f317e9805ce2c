#include "games/mosaic/board.hpp"

#include <utility>

namespace gridcade::mosaic {

Evaluation Board::vortex(VertexId vertex) const {
  std::array<Edge, 3> symbols;
  for (std::size_t index = 0; const Corner corner : vertex_of(vertex).corners) {
    if (is_free(corner.cell)) return {};
    symbols[index++] = tile(corner.cell)[corner.index];
  }
  return evaluate(symbols, chains_);
}

int Board::company_of(CellId cell) const {
  int most = 0;
  for (std::size_t corner = 0; corner < corner_count; ++corner) {
    const std::optional<VertexId> vertex = vertex_at(cell, corner);
    if (!vertex) continue;
    int tiles = 0;
    for (const Corner each : vertex_of(*vertex).corners) tiles += is_free(each.cell) ? 0 : 1;
    most = std::max(most, tiles);
  }
  return most;
}

std::optional<Corner> Board::open_blank(VertexId vertex) const {
  for (const Corner corner : vertex_of(vertex).corners) {
    if (!tile(corner.cell)[corner.index].is_blank()) continue;
    if (!is_stable(corner.cell) && vortex(vertex).verdict == Verdict::waiting) return corner;
    break;
  }
  return std::nullopt;
}

void Board::reckon(Reckoning reckoning, CellId completed_by, Gain& gain) {
  const Evaluation evaluation = vortex(reckoning.vertex);
  if (!evaluation.counts()) return;
  ledger_.add_if_room(reckoning);
  gain.points += evaluation.points;
  gain.tiles += evaluation.tiles_won;
  if (evaluation.is_golden()) cells_[completed_by].stable = true;
  if (evaluation.is_charge()) charges_[reckoning.vertex] = evaluation.result;
}

/// The largest charge that can move. Of equals, and of its waiting neighbours, the first in reading order.
std::optional<Board::Jump> Board::next_jump() const {
  std::optional<Jump> jump;
  std::int32_t largest = 0;
  for (const VertexId from : all_vertices) {
    if (charges_[from] <= largest) continue;
    for (const VertexId to : vertex_of(from).neighbours) {
      const std::optional<Corner> blank = open_blank(to);
      if (!blank) continue;
      jump = {from, to, *blank};
      largest = charges_[from];
      break;
    }
  }
  return jump;
}

void Board::put(CellId cell, const Tile& tile) {
  cells_[cell] = {.tile = tile, .taken = true};
  ++tiles_laid_;
}

Gain Board::lay(CellId cell, const Tile& tile) {
  put(cell, tile);
  Gain gain;
  for (std::size_t corner = 0; corner < corner_count; ++corner) {
    if (const std::optional<VertexId> vertex = vertex_at(cell, corner)) reckon({*vertex}, cell, gain);
  }
  while (const std::optional<Jump> jump = next_jump()) {
    cells_[jump->blank.cell].tile[jump->blank.index] = Edge::of(std::exchange(charges_[jump->from], 0));
    reckon({jump->to, jump->from}, jump->blank.cell, gain);
  }
  return gain;
}

Tally tally_of(const Board& board) {
  Tally tally;
  for (const Reckoning& reckoning : board.ledger()) {
    const Evaluation evaluation = board.vortex(reckoning.vertex);
    tally.equations += evaluation.is_invalid() ? 0 : 1;
    tally.chain_steps += reckoning.charged_from ? 1 : 0;
    tally.golden += evaluation.is_golden() ? 1 : 0;
    tally.largest_result = std::max(tally.largest_result, evaluation.result);
  }
  return tally;
}

}  // namespace gridcade::mosaic
