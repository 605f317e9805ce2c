#include "view/mosaic/topic_view.hpp"

#include "view/mosaic/mosaic_view.hpp"

namespace gridcade::view {
namespace {

VortexSymbols symbols_round(const mosaic::Board& board, mosaic::VertexId vertex) {
  VortexSymbols symbols;
  for (std::size_t index = 0; const mosaic::Corner corner : vertex_of(vertex).corners)
    symbols[index++] = board.tile(corner.cell)[corner.index];
  return symbols;
}

bool has_free_corner(const mosaic::Board& board, mosaic::VertexId vertex) {
  return std::ranges::any_of(vertex_of(vertex).corners, [&](mosaic::Corner each) { return board.is_free(each.cell); });
}

}  // namespace

void draw_topic(const mosaic::TopicGame& game, std::span<const mosaic::Move> offered, std::optional<mosaic::Move> tried,
                float spin, Scene& scene) {
  const MosaicPainter painter(scene, mosaic_colours());
  const std::optional<mosaic::CellId> tried_cell = tried ? cell_at(tried->hex) : std::nullopt;
  mosaic::Board board = game.board;
  std::vector sums(game.sums.begin() + game.first_on_board, game.sums.end());
  if (tried && tried_cell) {
    board.put(*tried_cell, turned(game.supply.hand()[static_cast<std::size_t>(tried->slot)],
                                  static_cast<std::size_t>(tried->turns)));
    for (const mosaic::Sum& sum : sums_of(game, *tried)) sums.push_back(sum);
  }

  for (const mosaic::CellId cell : mosaic::all_cells) {
    if (board.is_free(cell)) {
      const bool is_offered = std::ranges::contains(offered, hex_of(cell), &mosaic::Move::hex);
      is_offered ? painter.open_cell(cell) : painter.distant_cell(cell);
      continue;
    }
    TileLook look{.spin = cell == tried_cell ? spin : 0};
    for (std::size_t corner = 0; corner < mosaic::corner_count; ++corner) {
      const std::optional<mosaic::VertexId> vertex = vertex_at(cell, corner);
      look.open[corner] = cell == tried_cell || (vertex && has_free_corner(game.board, *vertex));
      look.covered[corner] = vertex && std::ranges::contains(sums, *vertex, &mosaic::Sum::vertex);
    }
    painter.tile(board.tile(cell), place_of(cell), look);
  }
  if (tried) draw_outline(tried->hex, std::ranges::contains(offered, *tried) ? palette::mint : palette::white, scene);

  for (std::size_t index = game.first_on_board; const mosaic::Sum& sum : sums) {
    const VortexSymbols symbols = symbols_round(board, sum.vertex);
    if (index++ >= game.answered) {
      painter.asked_triangle(sum.vertex, symbols);
    } else {
      painter.answered_triangle(sum.vertex, symbols, sum.fact.result(), sum.is_right(), distance_of(scene));
    }
  }
}

}  // namespace gridcade::view
