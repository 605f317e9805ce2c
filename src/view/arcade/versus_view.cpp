#include "view/arcade/versus_view.hpp"

#include "core/message.hpp"
#include "view/cast.hpp"

namespace gridcade::view {
namespace {

/// At the figure's shoulder, where it hides no cell.
void draw_player_tag(PlayerId player, Vec2 figure, Scene& scene) {
  scene.add(Label{figure + Vec2{0, -0.8F}, 0.72F, palette::text, std::to_string(number_of(player)), true});
}

}  // namespace

void draw_versus(const Moment<arcade::Versus>& moment, const Effects& effects, ArcadeView& view, Scene& scene) {
  const arcade::Versus& state = moment.after;
  const Moment<arcade::State> round = moment.as<arcade::State>();
  view.draw_board(round, static_cast<std::size_t>(state.round - 1), scene);
  // They have faded out by the end.
  if (!is_over(state.status)) draw_figures(round, effects, scene);
  if (state.status != Status::ready && state.status != Status::playing) return;

  const Vec2 ghost = ghost_place(round, 0);
  const GridSize size = state.board().size();
  add_wrapped(scene, ring(ghost, 0.74F, palette::white, 0.08F), ghost, size);
  if (state.steering && state.steering->wanted) {
    const Vec2 way = unit_vector(*state.steering->wanted);
    add_wrapped(scene, chevron(ghost + way, 0.2F, palette::white, way), ghost, size);
  }
  for (const PlayerId player : both_players) {
    const bool is_pacman = player == state.pacman();
    draw_player_tag(player, is_pacman ? player_place(round) : ghost, scene);
  }
}

}  // namespace gridcade::view
