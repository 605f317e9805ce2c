// What Key Maze's ghosts see, and where they are heading.
#include "view/ghost_overlay.hpp"

#include "view/cast.hpp"
#include "view/maze/maze_view.hpp"

namespace gridcade::view {

void draw_ghost_overlay(const Moment<maze::State>& moment, Scene& scene) {
  constexpr int longest_trail = 60;
  const maze::State& state = moment.after;
  const Paths& paths = state.maze->paths();
  for (std::size_t id = 0; id < state.ghosts.size(); ++id) {
    const maze::Ghost& ghost = state.ghosts[id];
    const Colour colour = character_of(id).colour;
    std::optional<Direction> way;
    if (maze::kind_of(id) == maze::Kind::watcher) {
      draw_sight(paths, ghost.cell, place_of(ghost.cell), paths.exits(ghost.cell), colour, scene);
      way = paths.line_of_sight(ghost.cell, state.player.cell);
    } else if (maze::kind_of(id) == maze::Kind::hunter) {
      way = state.maze->way_to_player(state.player.cell, ghost.cell);
      Cell cell = ghost.cell;
      for (int count = 0; count < longest_trail; ++count) {
        const std::optional<Direction> onward = state.maze->way_to_player(state.player.cell, cell);
        if (!onward) break;
        cell = cell + *onward;
        scene.add(spark(place_of(cell), 0.09F, colour));
      }
    }
    const Directions exits = paths.exits(ghost.cell);
    const Directions open = ghost.heading ? exits.onward(*ghost.heading) : exits;
    draw_ways(place_of(ghost.cell), way ? Directions().with(*way) : open, colour, scene);
  }
}

}  // namespace gridcade::view
