// The overlay that shows what ghosts see and where they are heading, in every game that has them.
#pragma once

#include "core/paths.hpp"
#include "view/figures.hpp"

namespace gridcade::view {

/// A band along each line of sight from a cell, whose picture is at `place`.
inline void draw_sight(const Paths& paths, Cell cell, Vec2 place, Directions ways, Colour colour, Scene& scene) {
  for (const Direction way : ways) {
    float cells = 0;
    for (Cell at = cell; paths.exits(at).has(way) && paths.size().contains(at + way); at = at + way) ++cells;
    if (cells > 0) scene.add(beam(place, place + unit_vector(way) * cells, 0.26F, colour.faded(0.17F)));
  }
}

/// An arrow for each way that a ghost may take from a place.
inline void draw_ways(Vec2 place, Directions ways, Colour colour, Scene& scene) {
  for (const Direction way : ways) {
    scene.add(chevron(place + unit_vector(way) * 0.7F, ways.size() == 1 ? 0.24F : 0.15F, colour, unit_vector(way)));
  }
}

}  // namespace gridcade::view
