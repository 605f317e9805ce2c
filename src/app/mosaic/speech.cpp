#include "app/mosaic/speech.hpp"

#include "core/message.hpp"

namespace gridcade::mosaic {
namespace {

/// Screen readers pass over some signs, and read others as punctuation.
std::string spoken(Edge edge) {
  constexpr std::array words{"empty", "", "plus", "minus", "times", "divided by"};
  return edge.is_number() ? std::to_string(edge.number) : translate(words[std::to_underlying(edge.kind)]);
}

std::string spoken(const Tile& tile) {
  std::string text;
  for (const Edge edge : tile) text += (text.empty() ? "" : ", ") + spoken(edge);
  return text;
}

/// Counted from the top and from the left.
std::string spoken(Hex hex) {
  return translate("row {}, cell {}", {hex.r + board_radius + 1, hex.q + board_radius + std::min(hex.r, 0) + 1});
}

/// The corners of a free cell at which the other two tiles lie already.
std::string pairs_at(const Board& board, CellId cell) {
  constexpr std::array names{"top", "upper right", "lower right", "bottom", "lower left", "upper left"};
  std::string text;
  for (std::size_t index = 0; index < corner_count; ++index) {
    const std::optional<VertexId> vertex = vertex_at(cell, index);
    if (!vertex) continue;
    std::vector<std::string> others;
    for (const Corner corner : vertex_of(*vertex).corners) {
      if (!board.is_free(corner.cell)) others.push_back(spoken(board.tile(corner.cell)[corner.index]));
    }
    if (others.size() == 2)
      text += " " + translate("At the {}: {} and {}.", {translate(names[index]), others[0], others[1]});
  }
  return text;
}

}  // namespace

std::string spoken_question(const Evaluation& calculation) {
  const auto& [first, sign, second] = calculation.symbols;
  return translate("What is {} {} {}?", {spoken(first), spoken(sign), spoken(second)});
}

std::string spoken_goal(Hex hex) { return translate("The gold arrows are at {}.", {spoken(hex)}); }

std::string speech_on(const State& state, const Aim& aim) {
  const Hex hex = aim.move().hex;
  const CellId cell = cell_at(hex).value_or(CellId{});
  std::string speech = state.board.is_free(cell)
                           ? translate("Free: {}.", {spoken(hex)}) + pairs_at(state.board, cell)
                           : translate("Taken: {}. It has {}.", {spoken(hex), spoken(state.board.tile(cell))});
  speech += " " + translate("Your tile {} of {}, clockwise from the top: {}.",
                            {aim.slot() + 1, state.supply.hand().size(), spoken(aim.tile(state, aim.slot()))});
  for (const CellId each : all_cells) {
    if (state.puzzle && !state.is_open(cell) && state.is_open(each))
      speech += " " + translate("Open: {}.", {spoken(hex_of(each))});
  }
  return speech;
}

}  // namespace gridcade::mosaic
