#include "view/mosaic/mosaic_view.hpp"

#include "view/figures.hpp"

namespace gridcade::view {
namespace {

using mosaic::Board;
using mosaic::CellId;
using mosaic::Reckoning;
using mosaic::Tile;
using mosaic::VertexId;

constexpr Vec2 board_centre{4, 3.5F};
constexpr float symbol_height = 0.29F;
/// A tile is drawn smaller than its cell, which leaves channels for the vortices and the charges.
constexpr float face_radius = tile_radius * 0.93F;

/// Of a symbol whose vortex has had its say.
constexpr Colour spent_colour = palette::quiet.faded(0.8F);

Vec2 toward_corner(std::size_t corner, float spin = 0) {
  return unit_vector((static_cast<float>(corner) - spin) / 6 - 0.25F);
}

/// How each symbol of a tile is shown.
struct Dress {
  std::array<Colour, mosaic::corner_count> colours;
  /// Its blank is waiting for a charge.
  std::array<bool, mosaic::corner_count> asks = {};
  Colour number_edges = palette::cyan;
  Colour operator_edges = palette::magenta;
  float glow = 0.1F;
};

Dress plain_dress(const Tile& tile) {
  Dress dress{};
  for (std::size_t corner = 0; corner < tile.size(); ++corner) {
    dress.colours[corner] = tile[corner].is_operator() ? blend(palette::magenta, palette::white, 0.45F) : palette::text;
  }
  return dress;
}

void draw_dressed(const Tile& tile, Vec2 centre, float spin, const Dress& dress, Scene& scene) {
  std::array<HexSide, mosaic::corner_count> sides{};
  bool is_middle_free = true;
  for (std::size_t corner = 0; corner < tile.size(); ++corner) {
    const mosaic::Edge edge = tile[corner];
    if (!edge.is_blank()) sides[corner] = edge.is_number() ? HexSide::coloured : HexSide::accented;
    if (edge.is_blank() && !dress.asks[corner]) continue;
    Label label{centre + toward_corner(corner, spin) * (0.57F * tile_radius), symbol_height, dress.colours[corner],
                symbol_of(edge)};
    const auto digits = static_cast<float>(label.text.size());
    if (edge.is_operator()) label.height *= 1.3F;
    if (edge.number >= 10) label.height *= 0.9F;
    if (label.colour == spent_colour) label.height *= 0.78F;
    if (edge.number >= 100 && std::exchange(is_middle_free, false)) {
      // A charge's number is too long for its corner. The tile's middle is wide, and a thread leads there.
      scene.add(
          beam(centre + toward_corner(corner) * 0.2F, centre + toward_corner(corner) * 0.44F, 0.012F, label.colour));
      label.centre = centre;
      label.height = std::min(0.24F, 1.72F / digits);
    } else if (edge.number >= 100) {
      label.height = 0.7F / digits;
    }
    scene.add(std::move(label));
  }
  scene.add(hexagon(centre, face_radius, dress.number_edges, dress.operator_edges, sides, -spin / 6, dress.glow));
}

/// The board as far as the ledger's first lines tell it.
class Telling {
 public:
  Telling(const Board& board, std::size_t told, std::size_t lit_from) : board_(&board) {
    for (std::size_t index = 0; const Reckoning& reckoning : board.ledger()) {
      Vortex& vortex = vortices_[reckoning.vertex];
      vortex = {.is_told = index < told, .is_lit = index >= lit_from, .is_due = index >= told};
      if (vortex.is_told && reckoning.charged_from) vortices_[*reckoning.charged_from].is_spent = true;
      ++index;
    }
    for (const VertexId vertex : mosaic::all_vertices) vortices_[vertex].evaluation = board.vortex(vertex);
    told_ = board.ledger().first(told);
  }

  void draw(std::optional<CellId> spinning, float spin, Scene& scene) const {
    for (const CellId cell : mosaic::all_cells) {
      const Vec2 centre = place_of(hex_of(cell));
      if (board_->is_free(cell)) {
        scene.add(hexagon(centre, face_radius, palette::outline.faded(0.75F)));
      } else {
        draw_laid(cell, centre, cell == spinning ? spin : 0, scene);
      }
    }
    for (const Reckoning& reckoning : told_) {
      if (!reckoning.charged_from) continue;
      const bool is_lit = vortices_[reckoning.vertex].is_lit;
      const Vec2 from = place_of(*reckoning.charged_from);
      const Vec2 to = place_of(reckoning.vertex);
      scene.add(beam(from, to, is_lit ? 0.035F : 0.02F, is_lit ? palette::white : palette::cyan));
      if (is_lit) scene.add(chevron(mix(from, to, 0.55F), 0.1F, palette::white, (to - from) * (1 / tile_radius)));
    }
    for (const VertexId vertex : mosaic::all_vertices) draw_vortex(vertex, scene);
  }

 private:
  struct Vortex {
    bool is_told = false;
    bool is_lit = false;
    /// It has counted, but its turn to be shown has not come.
    bool is_due = false;
    /// Its charge has left.
    bool is_spent = false;
    mosaic::Evaluation evaluation = {};
  };

  void draw_laid(CellId cell, Vec2 centre, float spin, Scene& scene) const {
    Tile tile = board_->tile(cell);
    Dress dress = plain_dress(tile);
    bool is_golden = board_->is_stable(cell);
    for (std::size_t corner = 0; corner < tile.size(); ++corner) {
      const std::optional<VertexId> vertex = vertex_at(cell, corner);
      if (!vertex) continue;
      const Vortex& vortex = vortices_[*vertex];
      const bool is_filled_later = vortex.is_due && tile[corner].number > mosaic::largest_dealt_number;
      if (is_filled_later) tile[corner] = {};
      if (vortex.is_due && vortex.evaluation.is_golden()) is_golden = false;
      if (is_filled_later || (vortex.evaluation.verdict == mosaic::Verdict::waiting && board_->open_blank(*vertex))) {
        dress.asks[corner] = true;
        dress.colours[corner] = palette::orange;
      } else if (vortex.is_told && vortex.is_lit) {
        dress.colours[corner] = colour_of(vortex.evaluation);
      } else if (!vortex.is_due && !vortex.evaluation.symbols[0].is_blank()) {
        dress.colours[corner] = spent_colour;
      }
    }
    if (is_golden) dress = {dress.colours, dress.asks, palette::gold, palette::gold, 0.42F};
    draw_dressed(tile, centre, spin, dress, scene);
    if (is_golden && std::ranges::max(tile, {}, &mosaic::Edge::number).number < 100) {
      scene.add(padlock(centre, 0.13F, palette::gold));
    }
  }

  void draw_vortex(VertexId vertex, Scene& scene) const {
    const Vortex& vortex = vortices_[vertex];
    const mosaic::Evaluation& evaluation = vortex.evaluation;
    const Vec2 place = place_of(vertex);
    if (evaluation.verdict == mosaic::Verdict::waiting && board_->open_blank(vertex)) {
      scene.add(plate(place, {0.1F, 0.1F}, palette::orange, 0.1F, 0.02F, palette::night));
      scene.add(ring(place, 0.1F, palette::orange, 0.2F));
    }
    if (!vortex.is_told) return;
    if (evaluation.is_invalid()) {
      scene.add(sprite(Shape::cross, place, 0.07F, palette::coral));
    } else if (evaluation.is_charge() && !vortex.is_spent) {
      scene.add(spark(place, vortex.is_lit ? 0.09F : 0.15F, palette::cyan));
      if (!vortex.is_lit) scene.add(Label{place, 0.2F, palette::cyan, std::to_string(evaluation.result), true});
    } else {
      scene.add(spark(place, evaluation.is_golden() ? 0.11F : 0.06F, colour_of(evaluation)));
    }
  }

  const Board* board_;
  mosaic::ByVertex<Vortex> vortices_;
  std::span<const Reckoning> told_;
};

/// Writes an equation out near its vortex: clear of what is `taken`, and over as few tiles as may be.
void draw_callout(const Board& board, Reckoning reckoning, std::span<const Rect> tiles, std::vector<Rect>& taken,
                  Scene& scene) {
  const mosaic::Evaluation evaluation = board.vortex(reckoning.vertex);
  std::string text = equation_of(evaluation);
  if (evaluation.points != evaluation.result) text += " (" + signed_text(evaluation.points) + ")";
  const Vec2 vertex = place_of(reckoning.vertex);
  const Vec2 size{0.3F + 0.105F * static_cast<float>(text.size()), 0.34F};
  const Rect sight{scene.camera().to_board(scene.area().min), scene.camera().to_board(scene.area().max)};
  const auto cost_of = [&](Vec2 centre) {
    const auto covers = [&](Rect other) { return Rect::around(other.centre(), other.size() + size).contains(centre); };
    float cost = 2 * length(centre - vertex) + 20 * static_cast<float>(std::ranges::count_if(taken, covers));
    for (const Rect tile : tiles) cost += covers(tile) ? 1.F : 0.F;
    return cost;
  };
  Vec2 centre = vertex;
  float least = std::numeric_limits<float>::max();
  for (const Cell attempt : GridSize{3, 12}) {
    const Vec2 way = unit_vector(static_cast<float>(attempt.col) / 12);
    const float reach = 0.5F + 0.45F * static_cast<float>(attempt.row);
    const Vec2 tried =
        sight.nearest_centre(vertex + Vec2{way.x * (reach + size.x / 2), way.y * (reach + size.y / 2)}, size);
    const float cost = cost_of(tried);
    if (cost < least) centre = tried;
    least = std::min(least, cost);
  }
  taken.push_back(Rect::around(centre, size));
  scene.add(beam(vertex, centre, 0.008F, colour_of(evaluation).faded(0.8F)));
  scene.add(Label{centre, 0.26F, colour_of(evaluation), std::move(text), true});
}

}  // namespace

Vec2 place_of(mosaic::Point point) {
  return board_centre + Vec2{static_cast<float>(point.x) * 0.866F, static_cast<float>(point.y) / 2} * tile_radius;
}

std::optional<mosaic::Hex> hex_at(Vec2 place) {
  const auto distance = [place](CellId cell) { return length(place_of(hex_of(cell)) - place); };
  const CellId nearest = *std::ranges::min_element(mosaic::all_cells, {}, distance);
  return distance(nearest) <= tile_radius ? std::optional(hex_of(nearest)) : std::nullopt;
}

float time_of_step(std::size_t index, std::size_t count) {
  return 0.1F + static_cast<float>(index) * std::min(0.38F, 3 / static_cast<float>(count));
}

void draw_tile(const Tile& tile, Vec2 centre, float spin, Scene& scene) {
  draw_dressed(tile, centre, spin, plain_dress(tile), scene);
}

void draw_outline(mosaic::Hex hex, Colour colour, Scene& scene) {
  scene.add(hexagon(place_of(hex), tile_radius * 1.02F, colour));
}

void draw_mosaic(const mosaic::State& state, float seconds, Scene& scene) {
  std::size_t shown = 0;
  while (shown < state.latest().size() && time_of_step(shown, state.latest().size()) <= seconds) ++shown;
  const bool is_fresh = seconds < time_of_step(shown, state.latest().size()) + 0.6F;
  Telling(state.board, state.ledger_before + shown, is_fresh ? state.ledger_before : mosaic::vertex_count)
      .draw({}, 0, scene);
}

void draw_preview(const mosaic::State& outcome, float spin, Scene& scene) {
  Telling(outcome.board, outcome.board.ledger().size(), outcome.ledger_before).draw(outcome.laid, spin, scene);
  const Vec2 tile = place_of(hex_of(outcome.laid.value_or(CellId{})));
  std::vector taken{Rect::around(tile, {0.9F, 0.9F})};
  for (const Reckoning& reckoning : outcome.latest())
    taken.push_back(Rect::around(place_of(reckoning.vertex), {0.7F, 0.7F}));
  std::vector<Rect> tiles;
  for (const CellId cell : mosaic::all_cells) {
    if (!outcome.board.is_free(cell)) tiles.push_back(Rect::around(place_of(hex_of(cell)), {0.75F, 0.8F}));
  }
  for (const Reckoning& reckoning : outcome.latest()) draw_callout(outcome.board, reckoning, tiles, taken, scene);
}

}  // namespace gridcade::view
