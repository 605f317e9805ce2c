#include "view/mosaic/mosaic_view.hpp"

#include "core/message.hpp"
#include "games/mosaic/pairs.hpp"
#include "view/figures.hpp"
#include "view/mosaic/accounts.hpp"

namespace gridcade::view {
namespace {

using mosaic::Board;
using mosaic::CellId;
using mosaic::Reckoning;
using mosaic::VertexId;

/// How far a picture goes through the ledger. Each part ends where the next begins.
struct Progress {
  /// These are being counted now, and earlier ones have been.
  std::size_t counting_from;
  /// These show their symbols, but no result.
  std::size_t asked_from;
  /// These have counted, but their turn to be shown has not come.
  std::size_t due_from;
};

/// Decides which form each cell, facet and vortex has at one moment.
class BoardPicture {
 public:
  BoardPicture(const mosaic::State& state, Progress progress, MosaicPainter painter)
      : state_(&state), board_(&state.board), painter_(painter), shown_(board_->ledger().first(progress.due_from)) {
    for (std::size_t index = 0; const Reckoning& reckoning : board_->ledger()) {
      Vortex& vortex = vortices_[reckoning.vertex];
      vortex.stage = index < progress.counting_from ? Stage::counted : Stage::counting;
      if (index >= progress.asked_from) vortex.stage = index < progress.due_from ? Stage::asked : Stage::due;
      ++index;
      if (board_->vortex(reckoning.vertex).is_charge()) vortex.charge = Charge::held;
      if (!reckoning.charged_from) continue;
      vortex.charge = std::max(vortex.charge, Charge::passed_through);
      if (vortex.stage == Stage::due) {
        vortex.stage = Stage::waiting;
      } else {
        vortices_[*reckoning.charged_from].charge = Charge::passed_through;
      }
    }
    for (const VertexId vertex : mosaic::all_vertices) {
      vortices_[vertex].evaluation = board_->vortex(vertex);
      if (board_->open_blank(vertex)) vortices_[vertex].stage = Stage::waiting;
    }
  }

  void draw_free_cells() const {
    for (const CellId cell : mosaic::all_cells) {
      if (!state_->is_open(cell)) continue;
      if (state_->puzzle) {
        is_over(state_->status) ? painter_.near_cell(cell) : painter_.open_cell(cell);
      } else if (!is_over(state_->status) && board_->company_of(cell) > 0) {
        painter_.near_cell(cell);
      } else {
        painter_.distant_cell(cell);
      }
    }
  }

  /// `tried` is the cell of a tile that is only being previewed.
  void draw_tiles(std::optional<CellId> tried = {}, float spin = 0) const {
    for (const CellId cell : mosaic::all_cells) {
      if (board_->is_free(cell)) continue;
      TileLook look{.spin = cell == tried ? spin : 0, .is_stable = looks_stable(cell)};
      for (std::size_t corner = 0; corner < mosaic::corner_count; ++corner) {
        const std::optional<VertexId> vertex = vertex_at(cell, corner);
        look.open[corner] = cell == tried || (vertex && may_count(*vertex, tried));
        look.covered[corner] = vertex && vortices_[*vertex].stage >= Stage::waiting;
      }
      painter_.tile(board_->tile(cell), place_of(cell), look);
    }
  }

  void draw_needs() const {
    if (is_over(state_->status)) return;
    for (const VertexId vertex : mosaic::all_vertices) {
      if (const std::optional<mosaic::Pair> pair = pair_at(*state_, vertex))
        painter_.need(vertex, pair->gap, pair->needs_number);
    }
  }

  void draw_triangles(Distance distance) const {
    for (const VertexId vertex : mosaic::all_vertices) {
      const Vortex& vortex = vortices_[vertex];
      if (vortex.stage == Stage::waiting) painter_.waiting_triangle(vertex, symbols_at(vertex));
      if (vortex.stage == Stage::asked) painter_.asked_triangle(vertex, symbols_at(vertex));
      if (vortex.stage > Stage::asked)
        painter_.counted_triangle(vertex, symbols_at(vertex), vortex.evaluation, vortex.seen_from(distance));
    }
    for (const CellId cell : mosaic::all_cells) {
      if (looks_stable(cell)) painter_.jewel(cell);
    }
  }

  void draw_results(Distance distance) const {
    for (const Reckoning& reckoning : shown_) {
      if (reckoning.charged_from) painter_.chain_link(*reckoning.charged_from, reckoning.vertex);
    }
    for (const Reckoning& reckoning : shown_) {
      const Vortex& vortex = vortices_[reckoning.vertex];
      if (vortex.stage == Stage::asked) continue;
      painter_.result(reckoning.vertex, vortex.evaluation, vortex.charge, vortex.seen_from(distance));
    }
  }

 private:
  /// From `waiting` on, a vortex has a triangle.
  enum class Stage : std::uint8_t { none, due, waiting, asked, counting, counted };
  struct Vortex {
    Stage stage = Stage::none;
    Charge charge = Charge::none;
    mosaic::Evaluation evaluation = {};

    /// A sum that is being made shows all its symbols, however small.
    [[nodiscard]] Distance seen_from(Distance distance) const {
      return stage == Stage::counting ? Distance::near : distance;
    }
  };

  [[nodiscard]] bool may_count(VertexId vertex, std::optional<CellId> tried) const {
    if (vortices_[vertex].stage != Stage::none) return vortices_[vertex].stage == Stage::due;
    bool has_gap = false;
    for (const mosaic::Corner corner : vertex_of(vertex).corners) {
      const bool is_free = board_->is_free(corner.cell);
      if (is_free && !state_->is_open(corner.cell)) return false;
      has_gap = has_gap || is_free || corner.cell == tried;
    }
    return has_gap && !is_over(state_->status);
  }

  [[nodiscard]] VortexSymbols symbols_at(VertexId vertex) const {
    VortexSymbols symbols;
    for (std::size_t index = 0; const mosaic::Corner corner : vertex_of(vertex).corners)
      symbols[index++] = board_->tile(corner.cell)[corner.index];
    // The charge that a later step writes into the blank is the largest of them.
    if (vortices_[vertex].stage == Stage::waiting && vortices_[vertex].evaluation.counts())
      *std::ranges::max_element(symbols, {}, &mosaic::Edge::number) = {};
    return symbols;
  }

  /// A tile turns gold only as its golden vortex is shown.
  [[nodiscard]] bool looks_stable(CellId cell) const {
    for (std::size_t corner = 0; board_->is_stable(cell) && corner < mosaic::corner_count; ++corner) {
      const std::optional<VertexId> vertex = vertex_at(cell, corner);
      if (vertex && vortices_[*vertex].evaluation.is_golden() && vortices_[*vertex].stage > Stage::asked) return true;
    }
    return false;
  }

  const mosaic::State* state_;
  const Board* board_;
  MosaicPainter painter_;
  mosaic::ByVertex<Vortex> vortices_;
  std::span<const Reckoning> shown_;
};

/// The flash of each triangle that has just been lit, and the light on its way to the next.
void draw_passing_light(std::span<const Reckoning> steps, float seconds, MosaicPainter painter, Scene& scene) {
  constexpr float flash_seconds = 0.4F;
  for (std::size_t index = 0; const Reckoning& step : steps) {
    const float age = seconds - time_of_step(index++, steps.size());
    if (age >= 0) painter.flash(step.vertex, 0.75F * (1 - age / flash_seconds));
    const float share = 1 + age / journey_seconds(steps.size());
    if (!step.charged_from || share <= 0 || share >= 1) continue;
    painter.chain_link(*step.charged_from, step.vertex, share);
    scene.add(spark(mix(place_of(*step.charged_from), place_of(step.vertex), share), 0.1F, light_on_glass));
  }
}

float seconds_between_steps(std::size_t count) { return std::min(0.42F, 3 / static_cast<float>(count)); }

}  // namespace

Distance distance_of(const Scene& scene) {
  constexpr float most_cells_when_near = 6.7F;
  const Vec2 size = scene.area().size();
  return std::min(size.x, size.y) > most_cells_when_near * scene.camera().cell_size ? Distance::far : Distance::near;
}

float time_of_step(std::size_t index, std::size_t count) {
  return 0.1F + static_cast<float>(index) * seconds_between_steps(count);
}

float journey_seconds(std::size_t count) { return 0.8F * seconds_between_steps(count); }

void draw_outline(mosaic::Hex hex, Colour colour, Scene& scene) {
  scene.add(hexagon(place_of(hex), tile_radius * 1.02F, colour, 0.04F));
}

void draw_goal(mosaic::Hex hex, Scene& scene) {
  for (std::size_t side = 0; side < mosaic::corner_count; ++side) {
    const Vec2 way = toward_corner(side, 0.5F);
    scene.add(chevron(place_of(hex) + way * (tile_radius * 0.98F), 0.085F, palette::gold, way * -1));
  }
}

void draw_calculation(const Board& board, VertexId vertex, Scene& scene) {
  constexpr float radius = 0.255F;
  const mosaic::Evaluation evaluation = board.vortex(vertex);
  scene.add(ring(place_of(vertex), radius, palette::white, 0.08F));
  // It keeps its size on the screen, however small the board is.
  const float height =
      std::max(0.3F, std::min(scene.area().size().x, scene.area().size().y) / 16 / scene.camera().cell_size);
  scene.add(Label{place_of(vertex) - Vec2{0, radius + height * 0.75F}, height, colour_of(evaluation),
                  format("{}  ({})", {equation_of(evaluation), signed_text(evaluation.points)}), true});
}

void draw_mosaic(const mosaic::State& state, float seconds, Scene& scene) {
  const std::span steps = state.latest();
  std::size_t shown = 0;
  while (shown < steps.size() && time_of_step(shown, steps.size()) <= seconds) ++shown;
  const bool is_fresh = seconds < time_of_step(shown, steps.size()) + 0.6F;
  const std::size_t counted = state.shown_before + shown;
  // A question is on the board at once, even while earlier results light up.
  const Progress progress = state.question()
                                ? Progress{state.answers.shown(), state.answers.shown(), state.answers.shown() + 1}
                                : Progress{is_fresh ? state.shown_before : counted, counted, counted};
  const MosaicPainter painter(scene, mosaic_colours());
  const BoardPicture picture(state, progress, painter);
  picture.draw_free_cells();
  picture.draw_tiles();
  picture.draw_needs();
  picture.draw_triangles(distance_of(scene));
  if (!style().is_calm && !state.answers.mistake()) draw_passing_light(steps, seconds, painter, scene);
  picture.draw_results(distance_of(scene));
}

void draw_still_mosaic(const mosaic::State& state, const MosaicColours& colours, Scene& scene) {
  const std::size_t shown = state.answers.shown();
  const BoardPicture picture(state, {shown, shown, shown}, {scene, colours});
  if (state.puzzle) picture.draw_free_cells();
  picture.draw_tiles();
  picture.draw_triangles(Distance::near);
  picture.draw_results(Distance::near);
}

void draw_preview(const mosaic::State& outcome, float spin, Scene& scene) {
  const std::span ledger = outcome.board.ledger();
  Progress progress{outcome.shown_before, ledger.size(), ledger.size()};
  if (outcome.options.asks_answers) {
    progress.asked_from = progress.due_from = outcome.shown_before;
    while (progress.due_from < ledger.size() && !ledger[progress.due_from].charged_from) ++progress.due_from;
  }
  // Until the move is made, the game goes on.
  mosaic::State tried = outcome;
  tried.status = Status::playing;
  const BoardPicture picture(tried, progress, {scene, mosaic_colours()});
  picture.draw_free_cells();
  picture.draw_tiles(outcome.laid, spin);
  picture.draw_needs();
  if (outcome.laid) draw_outline(hex_of(*outcome.laid), palette::white, scene);
  picture.draw_triangles(distance_of(scene));
  picture.draw_results(distance_of(scene));
}

void draw_rival(const mosaic::State& rival, Scene& scene) {
  for (const mosaic::CellId cell : mosaic::all_cells) {
    if (rival.board.is_free(cell)) continue;
    scene.add(hexagon(place_of(cell), tile_radius * (cell == rival.laid ? 0.3F : 0.12F), palette::cyan.faded(0.55F)));
  }
}

}  // namespace gridcade::view
