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
/// A tile is drawn smaller than its cell, which leaves channels for the charges.
constexpr float face_radius = tile_radius * 0.95F;
/// Vortices are a tile's radius apart, so two never touch.
constexpr float vortex_radius = 0.255F;
/// Of one whose three symbols are shown around it.
constexpr float small_vortex_radius = 0.15F;

Vec2 toward_corner(std::size_t corner, float spin = 0) {
  return unit_vector((static_cast<float>(corner) - spin) / 6 - 0.25F);
}

/// What a symbol still matters for.
enum class Use : std::uint8_t {
  /// Fewer than three tiles meet at its corner, or its vortex waits for a charge.
  open,
  /// Its vortex is being counted now.
  counting,
  /// Its vortex shows the result in its place.
  spent,
  /// It can never count.
  idle,
};

struct TileLook {
  std::array<Use, mosaic::corner_count> uses = {};
  /// For the symbols that are counting.
  std::array<Colour, mosaic::corner_count> colours = {};
  bool is_golden = false;
};

/// The typeface's own signs are thin, and at a small size its ÷ looks like +.
void draw_sign(std::string_view sign, Vec2 centre, float radius, Colour colour, Scene& scene) {
  const auto stroke = [&](Vec2 reach) {
    scene.add(beam(centre - reach * radius, centre + reach * radius, 0.2F * radius, colour));
  };
  const auto dot = [&](float y, float size) {
    const Vec2 place = centre + Vec2{0, y * radius};
    scene.add(beam(place, place, size * radius, colour));
  };
  if (sign == "+" || sign == "−" || sign == "÷") stroke({0.8F, 0});
  if (sign == "+") stroke({0, 0.8F});
  if (sign == "·") dot(0, 0.42F);
  for (const float side : {-1.F, 1.F}) {
    if (sign == "×") stroke({0.62F, 0.62F * side});
    if (sign == "÷") dot(0.85F * side, 0.3F);
    if (sign == ":") dot(0.55F * side, 0.32F);
  }
}

void draw_symbol(mosaic::Edge edge, Vec2 centre, Vec2 way, Use use, Colour counting_colour, Scene& scene) {
  if (edge.is_blank() || use == Use::spent) return;
  const Vec2 place = centre + way * (tile_radius * (use == Use::counting ? 0.48F : 0.56F));
  float height = use == Use::open ? 0.31F : 0.23F;
  Colour colour = edge.is_operator() ? blend(palette::magenta, palette::white, 0.35F) : palette::text;
  if (use != Use::open) colour = use == Use::idle ? palette::outline : counting_colour;
  if (edge.is_operator()) {
    draw_sign(symbol_of(edge), place, height * 0.33F, colour, scene);
    return;
  }
  std::string text = short_text(edge.number);
  if (text.size() > 1) height *= 1.62F / static_cast<float>(text.size());
  scene.add(Label{place, height, colour, std::move(text)});
}

void draw_face(const Tile& tile, Vec2 centre, float spin, const TileLook& look, Scene& scene) {
  std::array<HexSide, mosaic::corner_count> sides{};
  for (std::size_t corner = 0; corner < tile.size(); ++corner) {
    if (look.is_golden || (!tile[corner].is_blank() && look.uses[corner] == Use::open))
      sides[corner] = tile[corner].is_operator() && !look.is_golden ? HexSide::accented : HexSide::coloured;
  }
  scene.add(hexagon(centre, face_radius, look.is_golden ? palette::gold : palette::cyan, palette::magenta, sides,
                    -spin / 6, look.is_golden ? 0.35F : 0.06F));
  for (std::size_t corner = 0; corner < tile.size(); ++corner)
    draw_symbol(tile[corner], centre, toward_corner(corner, spin), look.uses[corner], look.colours[corner], scene);
}

/// A light with a text inside. A bright one is filled with its colour.
void draw_light(Vec2 place, float radius, Colour colour, std::string text, bool is_bright, Scene& scene) {
  scene.add(spark(place, radius * (is_bright ? 1 : 0.8F), colour.faded(is_bright ? 1 : 0.55F)));
  if (!is_bright)
    scene.add(plate(place, {radius, radius}, colour.faded(0.9F), radius, 0.016F, blend(palette::night, colour, 0.12F)));
  const auto letters =
      static_cast<float>(text.starts_with("−") ? text.size() - 2 : text.size());  // a minus has three bytes
  scene.add(
      Label{place, radius * std::min(1.3F, 2.9F / letters), is_bright ? palette::night : colour, std::move(text)});
}

/// Rays all round, which set a burst apart from every other result.
void draw_rays(Vec2 place, float radius, Colour colour, Scene& scene) {
  constexpr int rays = 12;
  for (int ray = 0; ray < rays; ++ray) {
    const Vec2 way = unit_vector(static_cast<float>(ray) / rays) * radius;
    scene.add(beam(place + way, place + way * (ray % 2 == 0 ? 1.42F : 1.22F), 0.016F, colour));
  }
}

/// How far a picture goes through the ledger. Each part ends where the next begins.
struct Progress {
  /// These are being counted now, and earlier ones have been.
  std::size_t counting_from;
  /// These show their symbols, but no result.
  std::size_t asked_from;
  /// These have counted, but their turn to be shown has not come.
  std::size_t due_from;
};

class BoardPicture {
 public:
  BoardPicture(const mosaic::State& state, Progress progress, std::optional<CellId> tried = {})
      : state_(&state), board_(&state.board), tried_(tried), shown_(board_->ledger().first(progress.due_from)) {
    for (std::size_t index = 0; const Reckoning& reckoning : board_->ledger()) {
      Vortex& vortex = vortices_[reckoning.vertex];
      vortex.stage = index < progress.counting_from ? Stage::counted : Stage::counting;
      if (index >= progress.asked_from) vortex.stage = index < progress.due_from ? Stage::asked : Stage::due;
      ++index;
      vortex.is_chained = reckoning.charged_from.has_value();
      if (vortex.stage != Stage::due && reckoning.charged_from)
        vortices_[*reckoning.charged_from].has_discharged = true;
    }
    for (const VertexId vertex : mosaic::all_vertices) vortices_[vertex].evaluation = board_->vortex(vertex);
  }

  void draw(float spin, Scene& scene) const {
    for (const CellId cell : mosaic::all_cells) {
      const Vec2 centre = place_of(hex_of(cell));
      if (!board_->is_free(cell)) {
        draw_laid(cell, centre, cell == tried_ ? spin : 0, scene);
      } else if (!state_->puzzle) {
        scene.add(hexagon(centre, face_radius, palette::outline.faded(0.55F)));
      } else if (state_->is_open(cell)) {
        std::array<HexSide, mosaic::corner_count> sides{};
        sides.fill(HexSide::coloured);
        scene.add(hexagon(centre, face_radius, palette::mint.faded(is_over(state_->status) && !tried_ ? 0.2F : 0.8F),
                          {}, sides, 0, 0.5F));
      }
    }
    for (const Reckoning& reckoning : shown_) {
      if (!reckoning.charged_from) continue;
      const bool is_counting = vortices_[reckoning.vertex].stage != Stage::counted;
      scene.add(beam(place_of(*reckoning.charged_from), place_of(reckoning.vertex), 0.03F,
                     is_counting ? palette::white : palette::cyan));
    }
    for (const VertexId vertex : mosaic::all_vertices) draw_vortex(vertex, scene);
  }

 private:
  enum class Stage : std::uint8_t { none, due, asked, counting, counted };
  struct Vortex {
    Stage stage = Stage::none;
    bool is_chained = false;
    bool has_discharged = false;
    mosaic::Evaluation evaluation = {};
  };

  [[nodiscard]] Use use_at(VertexId vertex) const {
    const Stage stage = vortices_[vertex].stage;
    if (stage >= Stage::asked) return stage == Stage::counted ? Use::spent : Use::counting;
    const bool is_incomplete = std::ranges::any_of(vertex_of(vertex).corners, [this](mosaic::Corner corner) {
      return board_->is_free(corner.cell) || corner.cell == tried_;
    });
    return is_incomplete || stage == Stage::due || board_->open_blank(vertex) ? Use::open : Use::idle;
  }

  void draw_laid(CellId cell, Vec2 centre, float spin, Scene& scene) const {
    Tile tile = board_->tile(cell);
    TileLook look{.is_golden = board_->is_stable(cell)};
    for (std::size_t corner = 0; corner < tile.size(); ++corner) {
      const std::optional<VertexId> vertex = vertex_at(cell, corner);
      look.uses[corner] = vertex ? use_at(*vertex) : Use::idle;
      if (!vertex) continue;
      const Vortex& vortex = vortices_[*vertex];
      look.colours[corner] = vortex.stage == Stage::asked ? palette::gold : colour_of(vortex.evaluation);
      if (vortex.stage != Stage::due && vortex.stage != Stage::asked) continue;
      // What a charge or a golden vortex does to the tile waits for its turn too.
      if (vortex.stage == Stage::due && tile[corner].number > mosaic::largest_dealt_number) tile[corner] = {};
      if (vortex.evaluation.is_golden()) look.is_golden = false;
    }
    draw_face(tile, centre, spin, look, scene);
    if (look.is_golden) scene.add(padlock(centre, 0.11F, palette::gold));
  }

  void draw_vortex(VertexId vertex, Scene& scene) const {
    const auto& [stage, is_chained, has_discharged, evaluation] = vortices_[vertex];
    const Vec2 place = place_of(vertex);
    if (board_->open_blank(vertex) || (stage == Stage::due && is_chained))
      draw_light(place, 0.115F, palette::orange, "?", true, scene);
    if (stage == Stage::asked) draw_light(place, small_vortex_radius, palette::white, "=", true, scene);
    if (stage <= Stage::asked) return;
    const float radius = stage == Stage::counting ? small_vortex_radius : vortex_radius;
    if (evaluation.bursts) draw_rays(place, radius, palette::gold, scene);
    const bool is_charged = evaluation.is_charge() && !has_discharged;
    draw_light(place, radius, colour_of(evaluation),
               short_text(evaluation.is_invalid() ? evaluation.points : evaluation.result),
               is_charged || evaluation.bursts || stage == Stage::counting, scene);
  }

  const mosaic::State* state_;
  const Board* board_;
  /// The cell of a tile that is only being previewed.
  std::optional<CellId> tried_;
  mosaic::ByVertex<Vortex> vortices_;
  std::span<const Reckoning> shown_;
};

}  // namespace

Vec2 place_of(mosaic::Point point) {
  return board_centre + Vec2{static_cast<float>(point.x) * 0.866F, static_cast<float>(point.y) / 2} * tile_radius;
}

std::optional<mosaic::Hex> hex_at(Vec2 place) {
  const auto distance = [place](CellId cell) { return length(place_of(hex_of(cell)) - place); };
  const CellId nearest = *std::ranges::min_element(mosaic::all_cells, {}, distance);
  return distance(nearest) <= tile_radius ? std::optional(hex_of(nearest)) : std::nullopt;
}

std::optional<VertexId> vortex_at(const Board& board, Vec2 place) {
  for (const Reckoning& reckoning : board.ledger()) {
    if (length(place_of(reckoning.vertex) - place) <= vortex_radius) return reckoning.vertex;
  }
  return std::nullopt;
}

float time_of_step(std::size_t index, std::size_t count) {
  return 0.1F + static_cast<float>(index) * std::min(0.38F, 3 / static_cast<float>(count));
}

void draw_tile(const Tile& tile, Vec2 centre, float spin, Scene& scene) { draw_face(tile, centre, spin, {}, scene); }

void draw_outline(mosaic::Hex hex, Colour colour, Scene& scene) {
  scene.add(hexagon(place_of(hex), tile_radius * 1.02F, colour));
}

void draw_goal(mosaic::Hex hex, Scene& scene) {
  for (const float size : {1.F, 1.03F}) scene.add(hexagon(place_of(hex), tile_radius * size, palette::gold));
  for (std::size_t side = 0; side < mosaic::corner_count; ++side) {
    const Vec2 way = toward_corner(side, 0.5F);
    scene.add(chevron(place_of(hex) + way * (tile_radius * 0.98F), 0.07F, palette::gold, way * -1));
  }
}

void draw_calculation(const Board& board, VertexId vertex, Scene& scene) {
  const mosaic::Evaluation evaluation = board.vortex(vertex);
  scene.add(ring(place_of(vertex), vortex_radius, palette::white, 0.08F));
  // It keeps its size on the screen, however small the board is.
  const float height =
      std::max(0.3F, std::min(scene.area().size().x, scene.area().size().y) / 16 / scene.camera().cell_size);
  scene.add(Label{place_of(vertex) - Vec2{0, vortex_radius + height * 0.75F}, height, colour_of(evaluation),
                  format("{}  ({})", {equation_of(evaluation), signed_text(evaluation.points)}), true});
}

void draw_mosaic(const mosaic::State& state, float seconds, Scene& scene) {
  std::size_t shown = 0;
  while (shown < state.latest().size() && time_of_step(shown, state.latest().size()) <= seconds) ++shown;
  const bool is_fresh = seconds < time_of_step(shown, state.latest().size()) + 0.6F;
  const std::size_t counted = state.shown_before + shown;
  // A question is on the board at once, even while earlier results light up.
  const Progress progress = state.question()
                                ? Progress{state.answers.shown(), state.answers.shown(), state.answers.shown() + 1}
                                : Progress{is_fresh ? state.shown_before : counted, counted, counted};
  BoardPicture(state, progress).draw(0, scene);
}

void draw_preview(const mosaic::State& outcome, float spin, Scene& scene) {
  const std::span ledger = outcome.board.ledger();
  Progress progress{outcome.shown_before, ledger.size(), ledger.size()};
  if (outcome.options.asks_answers) {
    progress.asked_from = progress.due_from = outcome.shown_before;
    while (progress.due_from < ledger.size() && !ledger[progress.due_from].charged_from) ++progress.due_from;
  }
  BoardPicture(outcome, progress, outcome.laid).draw(spin, scene);
}

void draw_rival(const mosaic::State& rival, Scene& scene) {
  for (const mosaic::CellId cell : mosaic::all_cells) {
    if (rival.board.is_free(cell)) continue;
    scene.add(
        hexagon(place_of(hex_of(cell)), tile_radius * (cell == rival.laid ? 0.3F : 0.12F), palette::cyan.faded(0.55F)));
  }
}

}  // namespace gridcade::view
