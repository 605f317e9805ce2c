#include "games/mosaic/state.hpp"

namespace gridcade::mosaic {
namespace {

void write_corners(const Tile& tile, JsonWriter& json) {
  json.begin_list("corners");
  for (const Edge edge : tile) json.text({}, to_text(edge));
  json.end_list();
}

JsonWriter& begin_at(CellId cell, JsonWriter& json) {
  return json.begin_object().number("q", hex_of(cell).q).number("r", hex_of(cell).r);
}

}  // namespace

Digest digest_of(const State& state) {
  Digest digest{.moved = state.laid.has_value(), .score = state.score};
  for (const Reckoning& reckoning : state.latest()) {
    if (reckoning.charged_from) digest.mark = std::max(digest.mark, Mark::prize);
    if (state.board.vortex(reckoning.vertex).is_golden()) digest.mark = Mark::milestone;
  }
  return digest;
}

void hash_fields(const State& state, Hasher& hasher) {
  state.supply.hash(hasher.add(state.score));
  for (const CellId cell : all_cells) {
    if (!state.board.is_free(cell)) hash_tile(state.board.tile(cell), hasher.add(cell, state.board.is_stable(cell)));
  }
  for (const VertexId vertex : all_vertices) hasher.add(state.board.charge(vertex));
}

void write_fields(const State& state, JsonWriter& json) {
  const Board& board = state.board;
  json.number("score", state.score).number("supply", state.supply.size()).begin_list("hand");
  for (const Tile& tile : state.supply.hand()) {
    write_corners(tile, json.begin_object());
    json.end_object();
  }
  json.end_list().begin_list("board");
  for (const CellId cell : all_cells) {
    if (board.is_free(cell)) continue;
    write_corners(board.tile(cell), begin_at(cell, json));
    json.boolean("stable", board.is_stable(cell)).end_object();
  }
  json.end_list().begin_list("charges");
  for (const VertexId vertex : all_vertices) {
    if (board.charge(vertex) == 0) continue;
    const Corner corner = *vertex_of(vertex).corners.begin();
    begin_at(corner.cell, json).number("corner", corner.index).number("value", board.charge(vertex)).end_object();
  }
  json.end_list();
}

}  // namespace gridcade::mosaic
