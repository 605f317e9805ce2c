#include "view/arcade/versus_view.hpp"

#include "core/message.hpp"
#include "view/cast.hpp"

namespace gridcade::view {
namespace {

/// In words while nobody moves, and then as a number that hides little of the board.
void draw_player_tag(const arcade::Versus& state, PlayerId player, Vec2 figure, Colour colour, Scene& scene) {
  const bool is_waiting = state.status == Status::ready;
  const float gap = is_waiting ? 1.25F : 1.05F;
  scene.add(Label{figure + Vec2{0, figure.y >= 1 ? -gap : gap}, is_waiting ? 0.8F : 0.6F, colour,
                  is_waiting ? translate("PLAYER {0}", {number_of(player)}) : std::to_string(number_of(player)), true});
}

}  // namespace

void draw_versus(const Moment<arcade::Versus>& moment, ArcadeView& view, Scene& scene) {
  const arcade::Versus& state = moment.after;
  const Moment<arcade::State> round = moment.as<arcade::State>();
  view.draw_board(round, static_cast<std::size_t>(state.round - 1) % 2 * 2, scene);
  // They have faded out by the end.
  if (!is_over(state.status)) draw_figures(round, scene);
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
    draw_player_tag(state, player, is_pacman ? player_place(round) : ghost,
                    is_pacman ? palette::gold : character_of(0).colour, scene);
  }
  if (state.status == Status::ready && state.begun) {
    const Vec2 extent = extent_of(size);
    scene.add(Label{{extent.x / 2 - 0.5F, extent.y / 6},
                    std::min(1.1F, extent.x / 16),
                    palette::cyan,
                    translate("CHANGE ROLES!"),
                    true});
  }
}

}  // namespace gridcade::view
