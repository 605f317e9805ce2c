// What PacMan's ghosts see, and where they are heading.
#include "view/ghost_overlay.hpp"

#include "games/arcade/classic.hpp"
#include "view/arcade/arcade_view.hpp"
#include "view/cast.hpp"

namespace gridcade::view {

void draw_ghost_overlay(const Moment<arcade::State>& moment, Scene& scene) {
  const arcade::State& state = moment.after;
  const Paths& corridors = state.board().corridors();
  const GridSize size = corridors.size();
  for (std::size_t id = 0; id < state.ghosts.size(); ++id) {
    const arcade::Ghost& ghost = state.ghosts[id];
    if (ghost.errand != arcade::Errand::hunting) continue;
    const Colour colour = character_of(id).colour;
    const Cell next = cell_ahead(ghost.motion, size);
    Directions ways = corridors.exits(next).onward(ghost.motion.heading);
    if (ghost.turns_back) {
      ways = Directions().with(opposite(ghost.motion.heading));
    } else if (state.is_classic() && !ghost.frightened && !ways.empty()) {
      const Vec2 target = Rect{{}, extent_of(size) - Vec2{1, 1}}.nearest_centre(centre_of(target_of(state, id)), {});
      scene.add(beam(ghost_place(moment, id), target, 0.025F, colour.faded(0.6F)));
      scene.add(ring(target, 0.4F, colour, 0.1F));
      ways = Directions().with(way_to_target(state, id, next, ways));
    } else if (!ghost.frightened) {
      const Cell cell = nearest_cell(ghost.motion, size);
      draw_sight(corridors, cell, centre_of(cell), corridors.exits(cell).onward(ghost.motion.heading), colour, scene);
      const std::optional<Direction> seen = corridors.line_of_sight(next, nearest_cell(state.player.motion, size));
      if (seen && ways.has(*seen)) ways = Directions().with(*seen);
    }
    draw_ways(centre_of(next), ways, colour, scene);
  }
}

}  // namespace gridcade::view
