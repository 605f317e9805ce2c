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

void write_question(const State& state, JsonWriter& json) {
  const std::optional<Reckoning> question = state.question();
  if (!question) {
    json.null("question");
    return;
  }
  json.begin_list("question");
  for (const Edge edge : state.board.vortex(question->vertex).symbols) json.text({}, to_text(edge));
  json.end_list();
}

void write_answers(const Answers& answers, JsonWriter& json) {
  json.number("right", answers.total().right).number("wrong", answers.total().wrong).begin_object("answers");
  for (const Edge::Kind operation : all_operators) {
    const auto [right, wrong] = answers.count(operation);
    json.begin_object(to_text(Edge{operation})).number("right", right).number("wrong", wrong).end_object();
  }
  json.end_object();
}

void write_open_cells(const State& state, JsonWriter& json) {
  json.begin_list("open");
  for (const CellId cell : all_cells) {
    if (state.is_open(cell)) begin_at(cell, json).end_object();
  }
  json.end_list().number("moves", static_cast<std::int64_t>(state.puzzle->moves - state.moves_made()));
}

}  // namespace

Digest digest_of(const State& state) {
  Digest digest{.moved = state.laid.has_value(), .score = state.score};
  if (state.duel) digest.scores = state.duel->scores;
  if (!state.laid && !state.has_answered) return digest;
  for (const Reckoning& reckoning : state.latest()) {
    if (reckoning.charged_from || state.board.vortex(reckoning.vertex).bursts)
      digest.mark = std::max(digest.mark, Mark::prize);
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
  if (state.duel) hasher.add(state.duel->opponent, state.duel->turn, state.duel->scores.front());

  // A game by the first release's rules keeps the hashes that it had then.
  const Options& options = state.options;
  if (options == Options{} && !state.puzzle) return;
  hasher.add(options.chains, options.symbols.signs, options.symbols.largest, options.supply, options.asks_answers,
             options.has_hints, options.has_clock, state.answers.shown());
  for (const Edge::Kind operation : all_operators)
    hasher.add(state.answers.count(operation).right, state.answers.count(operation).wrong);
  if (!state.puzzle) return;
  hasher.add(state.puzzle->moves);
  for (const CellId cell : state.puzzle->open) hasher.add(cell);
}

Hash position_hash(const State& state) {
  Hasher hasher;
  hash_fields(state, hasher.add(state.status));
  return hasher.result();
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
  if (state.options.asks_answers) {
    write_question(state, json);
    write_answers(state.answers, json);
  }
  if (state.puzzle) write_open_cells(state, json);
  if (state.duel) json.number("turn", number_of(state.duel->turn));
}

}  // namespace gridcade::mosaic
