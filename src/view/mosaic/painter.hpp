// The forms that a mosaic is made of: cells, tiles of six facets, and the triangle that three facets make.
#pragma once

#include <bitset>

#include "view/mosaic/colours.hpp"
#include "view/mosaic/places.hpp"

namespace gridcade::view {

using Facets = std::bitset<mosaic::corner_count>;

struct TileLook {
  /// Those that may still count are the brightest.
  Facets open = Facets().set();
  /// Those that lie under a triangle, which shows their symbols.
  Facets covered = {};
  /// As `toward_corner` takes it.
  float spin = 0;
  bool is_stable = false;
};

/// In the order of the vertex's corners.
using VortexSymbols = std::array<mosaic::Edge, 3>;

/// From far away, a triangle has room only for a large result and its sign.
enum class Distance : std::uint8_t { near, far };

/// What a vortex has had to do with charges.
enum class Charge : std::uint8_t { none, passed_through, held };

/// Later forms lie over earlier ones, so they are declared in the order in which to paint them.
class MosaicPainter {
 public:
  MosaicPainter(Scene& scene, const MosaicColours& colours) : scene_(&scene), colours_(&colours) {}

  void distant_cell(mosaic::CellId cell) const;
  void near_cell(mosaic::CellId cell) const;
  void open_cell(mosaic::CellId cell) const;
  void tile(const mosaic::Tile& tile, Vec2 centre, const TileLook& look = {}) const;

  /// Two facets await a third, in that corner, which has to be a number or else a sign.
  void need(mosaic::VertexId vertex, mosaic::Corner corner, bool is_number) const;
  void waiting_triangle(mosaic::VertexId vertex, const VortexSymbols& symbols) const;
  /// The player is to work its result out.
  void asked_triangle(mosaic::VertexId vertex, const VortexSymbols& symbols) const;
  void counted_triangle(mosaic::VertexId vertex, const VortexSymbols& symbols, const mosaic::Evaluation& evaluation,
                        Distance distance) const;
  /// With its right result. It is lit only if that was the player's answer.
  void answered_triangle(mosaic::VertexId vertex, const VortexSymbols& symbols, std::int32_t right_result, bool is_lit,
                         Distance distance) const;
  /// Over a triangle that has just been lit.
  void flash(mosaic::VertexId vertex, float strength) const;

  /// In the middle of a stable tile, where it shows even if triangles cover all the rest.
  void jewel(mosaic::CellId cell) const;
  /// `share` is how much of its way the light has come.
  void chain_link(mosaic::VertexId from, mosaic::VertexId to, float share = 1) const;
  /// In a counted triangle's middle.
  void result(mosaic::VertexId vertex, const mosaic::Evaluation& evaluation, Charge charge, Distance distance) const;

 private:
  void symbol(mosaic::Edge edge, Vec2 place, float height, Colour colour) const;
  void symbols_in_triangle(mosaic::VertexId vertex, const VortexSymbols& symbols, Colour colour) const;
  void disc(Vec2 place, float radius, Colour line, Colour fill, std::string text, Colour text_colour) const;

  Scene* scene_;
  const MosaicColours* colours_;
};

}  // namespace gridcade::view
