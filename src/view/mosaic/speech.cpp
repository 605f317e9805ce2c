#include "view/mosaic/speech.hpp"

#include "core/message.hpp"

namespace gridcade::view {
namespace {

/// Screen readers pass over some signs, and read others as punctuation.
std::string spoken(mosaic::Edge edge) {
  constexpr std::array words{N_("empty"), Phrase(), N_("plus"), N_("minus"), N_("times"), N_("divided by")};
  return edge.is_number() ? shown_number(edge.number) : translate(words[std::to_underlying(edge.kind)]);
}

std::string spoken(const mosaic::Tile& tile) {
  std::string text;
  for (const mosaic::Edge edge : tile) add_to_list(text, spoken(edge));
  return text;
}

/// Counted from the top and from the left.
std::string spoken(mosaic::Hex hex) {
  return translate("row {0}, cell {1}",
                   {hex.r + mosaic::board_radius + 1, hex.q + mosaic::board_radius + std::min(hex.r, 0) + 1});
}

/// The corners of a free cell at which the other two tiles lie already.
std::string pairs_at(const mosaic::Board& board, mosaic::CellId cell) {
  constexpr std::array names{N_("top"),    N_("upper right"), N_("lower right"),
                             N_("bottom"), N_("lower left"),  N_("upper left")};
  std::string text;
  for (std::size_t index = 0; index < mosaic::corner_count; ++index) {
    const std::optional<mosaic::VertexId> vertex = vertex_at(cell, index);
    if (!vertex) continue;
    std::vector<std::string> others;
    for (const mosaic::Corner corner : vertex_of(*vertex).corners) {
      if (!board.is_free(corner.cell)) others.push_back(spoken(board.tile(corner.cell)[corner.index]));
    }
    if (others.size() == 2)
      text += " " + translate("At the {0}: {1} and {2}.", {translate(names[index]), others[0], others[1]});
  }
  return text;
}

}  // namespace

std::string spoken_question(const std::array<mosaic::Edge, 3>& symbols) {
  const auto& [first, sign, second] = symbols;
  return translate("What is {0} {1} {2}?", {spoken(first), spoken(sign), spoken(second)});
}

std::string spoken_goal(mosaic::Hex hex) { return translate("The gold arrows are at {0}.", {spoken(hex)}); }

std::string speech_on(const mosaic::State& state, const Aim& aim) {
  const mosaic::Hex hex = aim.move().hex;
  const mosaic::CellId cell = cell_at(hex).value_or(mosaic::CellId{});
  std::string speech = state.board.is_free(cell)
                           ? translate("Free: {0}.", {spoken(hex)}) + pairs_at(state.board, cell)
                           : translate("Taken: {0}. It has {1}.", {spoken(hex), spoken(state.board.tile(cell))});
  speech += " " + translate("Your tile {0} of {1}, clockwise from the top: {2}.",
                            {aim.slot() + 1, state.supply.hand().size(), spoken(aim.tile(state, aim.slot()))});
  for (const mosaic::CellId each : mosaic::all_cells) {
    if (state.puzzle && !state.is_open(cell) && state.is_open(each))
      speech += " " + translate("Open: {0}.", {spoken(hex_of(each))});
  }
  return speech;
}

}  // namespace gridcade::view
