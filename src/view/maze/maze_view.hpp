// How Key Maze looks and sounds.
#pragma once

#include <optional>
#include <vector>

#include "games/maze/rules.hpp"
#include "view/feedback.hpp"
#include "view/figures.hpp"
#include "view/moment.hpp"
#include "view/sketch_view.hpp"

namespace gridcade::view {

class MazeView {
 public:
  void draw(const Moment<maze::State>& moment, const Effects& effects, Scene& scene);

 private:
  void draw_danger(const maze::State& state, Scene& scene);

  TileLayer tiles_;
  /// What `tiles_` now shows.
  std::optional<Hash> maze_;
  /// It takes searches of the maze, so it is kept for as long as the turn lasts.
  std::vector<Cell> danger_;
  std::optional<Hash> danger_is_for_;
};

// The picture has the outer wall that the map leaves out, so its cells lie one further in.
constexpr GridSize walled(GridSize size) { return {size.rows + 2, size.cols + 2}; }
constexpr Vec2 place_of(Cell cell) { return centre_of({cell.row + 1, cell.col + 1}); }
inline Cell cell_at(Vec2 place) {
  return {static_cast<int>(rounded(place).y) - 1, static_cast<int>(rounded(place).x) - 1};
}

Vec2 player_place(const Moment<maze::State>& moment);
Vec2 ghost_place(const Moment<maze::State>& moment, std::size_t ghost);
Mood mood_of(maze::Kind kind);
const SketchLook& maze_sketch_look();

void draw_ghost_overlay(const Moment<maze::State>& moment, Scene& scene);
void draw_rival(const Moment<maze::State>& rival, const maze::State& own, Scene& scene);

/// Answers the step between the moment's two states.
void react(const Moment<maze::State>& moment, Feedback& feedback);

}  // namespace gridcade::view
