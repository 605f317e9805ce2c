// How PacMan looks and sounds.
#pragma once

#include <optional>
#include <vector>

#include "games/arcade/rules.hpp"
#include "view/feedback.hpp"
#include "view/figures.hpp"
#include "view/moment.hpp"
#include "view/sketch_view.hpp"

namespace gridcade::view {

/// The stages of a death, in seconds. `sounds::caught` keeps the same times.
inline constexpr float shock_ends = 0.35F;
inline constexpr float collapse_ends = 1.1F;

class ArcadeView {
 public:
  void draw(const Moment<arcade::State>& moment, const Effects& effects, Scene& scene);
  /// The walls and the food alone, in one of `board_looks`.
  void draw_board(const Moment<arcade::State>& moment, std::size_t look, Scene& scene);

 private:
  void update_tiles(const arcade::State& state);

  TileLayer tiles_;
  /// What `tiles_` now shows.
  std::optional<Hash> board_;
  CellSet food_;
};

// The other parts of the picture, from which Rush and Versus make their own.

/// The player, the ghosts and their beams.
void draw_figures(const Moment<arcade::State>& moment, const Effects& effects, Scene& scene);
/// Between a figure's last two positions, going the short way if it has crossed an edge.
Vec2 glide(const Moment<arcade::State>& moment, const arcade::Motion& before, const arcade::Motion& after);
/// A figure that is leaving by one edge fades out there while its double fades in at the other.
void add_wrapped(Scene& scene, Sprite sprite, Vec2 figure, GridSize size);
Colour fright_colour(const Moment<arcade::State>& moment);
/// Adds a ghost or a follower. At a death the others fade at once, and one that touches the player stays, in a ring.
void add_ghost(const Moment<arcade::State>& moment, Sprite ghost, Scene& scene);
/// The ghost that touches a player who is dying.
std::optional<std::size_t> catcher_of(const arcade::State& state);

const SketchLook& arcade_sketch_look();

void draw_ghost_overlay(const Moment<arcade::State>& moment, Scene& scene);
void draw_rival(const Moment<arcade::State>& rival, const arcade::State& own, Scene& scene);

/// Answers the step between the moment's two states.
void react(const Moment<arcade::State>& moment, Feedback& feedback);

Vec2 player_place(const Moment<arcade::State>& moment);
Vec2 ghost_place(const Moment<arcade::State>& moment, std::size_t ghost);
Mood mood_of(const arcade::Ghost& ghost);

constexpr Vec2 in_cells(arcade::Position position) {
  return Vec2{static_cast<float>(position.x), static_cast<float>(position.y)} * (1.F / arcade::units_per_cell);
}

}  // namespace gridcade::view
