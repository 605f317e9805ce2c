#include "view/mosaic/painter.hpp"

#include "view/figures.hpp"
#include "view/mosaic/accounts.hpp"

namespace gridcade::view {
namespace {

using mosaic::Edge;
using mosaic::VertexId;

/// Tiles and triangles are drawn smaller than they are, which leaves dark lines between them as in stained glass.
constexpr float face_radius = tile_radius * 0.955F;
constexpr float triangle_radius = tile_radius * 0.96F;

Sprite triangle_at(VertexId vertex, Glazing glazing, Colour colour, Colour fill = {0, 0, 0, 0}) {
  return triangle(place_of(vertex), triangle_radius, tip_of(vertex), glazing, colour, fill);
}

Vec2 on_facet(mosaic::Corner corner, float share) {
  return place_of(corner.cell) + toward_corner(corner.index) * (tile_radius * share);
}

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
  if (sign == "·") dot(0, 0.5F);
  for (const float side : {-1.F, 1.F}) {
    if (sign == "×") stroke({0.62F, 0.62F * side});
    if (sign == "÷") dot(0.85F * side, 0.3F);
    if (sign == ":") dot(0.55F * side, 0.32F);
  }
}

/// A minus has three bytes.
float letters_in(std::string_view text) { return static_cast<float>(text.size() - (text.starts_with("−") ? 2 : 0)); }

Edge::Kind sign_among(const VortexSymbols& symbols) { return std::ranges::max(symbols, {}, &Edge::kind).kind; }

}  // namespace

void MosaicPainter::symbol(Edge edge, Vec2 place, float height, Colour colour) const {
  if (edge.is_operator()) draw_sign(symbol_of(edge), place, height * 0.31F, colour, *scene_);
  if (!edge.is_number()) return;
  std::string text = short_text(edge.number);
  height *= std::min(1.F, 1.7F / letters_in(text));
  scene_->add(Label{place, height, colour, std::move(text)});
}

void MosaicPainter::symbols_in_triangle(VertexId vertex, const VortexSymbols& symbols, Colour colour) const {
  for (std::size_t index = 0; const mosaic::Corner corner : vertex_of(vertex).corners)
    symbol(symbols[index++], on_facet(corner, 0.47F), 0.215F, colour);
}

void MosaicPainter::disc(Vec2 place, float radius, Colour line, Colour fill, std::string text,
                         Colour text_colour) const {
  scene_->add(plate(place, {radius, radius}, line, radius, 0.1F * radius, fill));
  const float height = radius * std::min(1.62F, 2.9F / letters_in(text));
  scene_->add(Label{place, height, text_colour, std::move(text)});
}

void MosaicPainter::distant_cell(mosaic::CellId cell) const {
  scene_->add(beam(place_of(cell), place_of(cell), 0.028F, colours_->cell_line));
}

void MosaicPainter::near_cell(mosaic::CellId cell) const {
  scene_->add(
      hexagon(place_of(cell), face_radius, blend(colours_->cell, colours_->cell_line, 0.75F), 0.016F, colours_->cell));
}

void MosaicPainter::open_cell(mosaic::CellId cell) const {
  const Colour line = colours_->signs[Edge::Kind::plus];
  scene_->add(hexagon(place_of(cell), face_radius, line, 0.04F, blend(colours_->cell, line, 0.06F)));
}

void MosaicPainter::tile(const mosaic::Tile& tile, Vec2 centre, const TileLook& look) const {
  const auto gilded = [&](Colour facet) { return blend(facet, colours_->gold, look.is_stable ? 0.34F : 0); };
  scene_->add(facets(centre, face_radius, gilded(colours_->open_facet), gilded(colours_->idle_facet),
                     static_cast<unsigned>(look.open.to_ulong()), -look.spin / 6));
  if (look.is_stable) {
    scene_->add(hexagon(centre, face_radius, colours_->gold, 0.06F));
  } else if (look.spin == 0) {
    scene_->add(hexagon(centre, face_radius, colours_->tile_line, 0.025F));
  }
  for (std::size_t corner = 0; corner < tile.size(); ++corner) {
    const Edge edge = tile[corner];
    const Vec2 place = centre + toward_corner(corner, look.spin) * (tile_radius * 0.58F);
    if (look.covered[corner]) continue;
    if (look.open[corner]) {
      symbol(edge, place, 0.32F, edge.is_operator() ? colours_->signs[edge.kind] : colours_->number);
    } else {
      symbol(edge, place, 0.21F, gilded(colours_->idle_symbol));
    }
  }
}

void MosaicPainter::need(VertexId vertex, mosaic::Corner corner, bool is_number) const {
  const Colour colour = blend(colours_->cell, colours_->number, 0.62F);
  scene_->add(triangle_at(vertex, Glazing::dashed, blend(colours_->cell, colour, 0.65F)));
  const Vec2 place = on_facet(corner, 0.58F);
  if (is_number) {
    scene_->add(Label{place, 0.28F, colour, "?"});
    return;
  }
  // Any of the four will do.
  for (int index = 0; const Edge::Kind sign : mosaic::all_operators) {
    const Vec2 offset = centre_of({index / 2, index % 2}) - Vec2{0.5F, 0.5F};
    symbol({sign}, place + offset * 0.115F, 0.15F, colour);
    ++index;
  }
}

void MosaicPainter::waiting_triangle(VertexId vertex, const VortexSymbols& symbols) const {
  const Colour colour = colours_->signs[sign_among(symbols)];
  scene_->add(triangle_at(vertex, Glazing::outlined, colour, blend(colours_->idle_facet, colour, 0.13F)));
  symbols_in_triangle(vertex, symbols, colours_->number);
  disc(place_of(vertex), 0.13F, colour, colours_->ground, "?", colour);
}

void MosaicPainter::asked_triangle(VertexId vertex, const VortexSymbols& symbols) const {
  scene_->add(triangle_at(vertex, Glazing::outlined, palette::gold, colours_->open_facet));
  symbols_in_triangle(vertex, symbols, colours_->number);
  disc(place_of(vertex), 0.14F, colours_->gold, colours_->gold, "=", dark_on_glass);
}

void MosaicPainter::counted_triangle(VertexId vertex, const VortexSymbols& symbols,
                                     const mosaic::Evaluation& evaluation, Distance distance) const {
  if (evaluation.is_invalid()) {
    scene_->add(triangle_at(vertex, Glazing::hatched, colours_->penalty, colours_->penalty_facet));
    if (distance == Distance::near) symbols_in_triangle(vertex, symbols, colours_->number);
    return;
  }
  const Colour glass = evaluation.is_golden() ? colours_->gold : colours_->glass[sign_among(symbols)];
  scene_->add(triangle_at(vertex, Glazing::lit, glass));
  if (distance == Distance::near) {
    symbols_in_triangle(vertex, symbols, dark_on_glass);
    return;
  }
  for (std::size_t index = 0; const mosaic::Corner corner : vertex_of(vertex).corners) {
    if (const Edge edge = symbols[index++]; edge.is_operator())
      symbol(edge, on_facet(corner, 0.39F), 0.2F, dark_on_glass);
  }
}

void MosaicPainter::answered_triangle(VertexId vertex, const VortexSymbols& symbols, std::int32_t right_result,
                                      bool is_lit, Distance distance) const {
  if (is_lit) {
    // In a topic, 13 is no golden result.
    counted_triangle(vertex, symbols, {mosaic::Verdict::equation}, distance);
    result(vertex, {.verdict = mosaic::Verdict::equation, .result = right_result}, Charge::none, distance);
    return;
  }
  scene_->add(triangle_at(vertex, Glazing::outlined, colours_->idle_symbol, colours_->ground));
  if (distance == Distance::near) symbols_in_triangle(vertex, symbols, colours_->number);
  disc(place_of(vertex), 0.168F, colours_->idle_symbol, colours_->ground, short_text(right_result), colours_->number);
}

void MosaicPainter::flash(VertexId vertex, float strength) const {
  scene_->add(triangle_at(vertex, Glazing::outlined, light_on_glass.faded(strength), light_on_glass));
}

void MosaicPainter::jewel(mosaic::CellId cell) const {
  const Vec2 centre = place_of(cell);
  scene_->add(hexagon(centre, 0.135F, dark_on_glass, 0.2F, dark_on_glass));
  scene_->add(facets(centre, 0.115F, colours_->gold, blend(colours_->gold, light_on_glass, 0.6F), 0b010101U));
}

void MosaicPainter::chain_link(VertexId from, VertexId to, float share) const {
  const Vec2 head = mix(place_of(from), place_of(to), share);
  scene_->add(beam(place_of(from), head, 0.066F, dark_on_glass.faded(0.55F)));
  scene_->add(beam(place_of(from), head, 0.042F, light_on_glass));
}

void MosaicPainter::result(VertexId vertex, const mosaic::Evaluation& evaluation, Charge charge,
                           Distance distance) const {
  const Vec2 place = place_of(vertex);
  const float radius = distance == Distance::near ? 0.168F : 0.2F;
  if (evaluation.is_invalid()) {
    disc(place, radius, colours_->penalty, colours_->penalty_facet, short_text(evaluation.points), colours_->penalty);
    return;
  }
  if (charge == Charge::held) {
    scene_->add(spark(place, radius * 1.1F, light_on_glass));
    disc(place, radius, dark_on_glass, dark_on_glass, short_text(evaluation.result), light_on_glass);
    return;
  }
  if (distance == Distance::far && charge == Charge::none && !evaluation.bursts) {
    // With no symbols round it, a result needs no disc to set it apart, and leaves the glass in sight.
    std::string text = short_text(evaluation.result);
    const float height = std::min(0.37F, 0.8F / letters_in(text));
    scene_->add(Label{place, height, dark_on_glass, std::move(text)});
    return;
  }
  constexpr int rays = 12;
  for (int ray = 0; evaluation.bursts && ray < rays; ++ray) {
    const Vec2 way = unit_vector(static_cast<float>(ray) / rays) * radius;
    scene_->add(beam(place + way, place + way * (ray % 2 == 0 ? 1.5F : 1.2F), 0.02F, light_on_glass));
  }
  disc(place, radius, light_on_glass, light_on_glass, short_text(evaluation.result), dark_on_glass);
}

}  // namespace gridcade::view
