// How PacMan's maps look in the editor.
#include "view/arcade/arcade_view.hpp"
#include "view/cast.hpp"

namespace gridcade::view {
namespace {

Sprite sketched(editor::Role role, Vec2 place, std::size_t number) {
  using editor::Role;
  if (role == Role::wall) return plate(place, {0.38F, 0.38F}, palette::cyan, 0.14F, 0.04F);
  if (role == Role::floor) return spark(place, 0.05F, palette::outline);
  if (role == Role::dot || role == Role::pellet) return spark(place, role == Role::dot ? 0.1F : 0.24F, palette::cream);
  if (role == Role::door) return beam(place - Vec2{0.4F, 0}, place + Vec2{0.4F, 0}, 0.04F, palette::orchid);
  if (role == Role::start) return eater(place, 0.44F, {1, 0}, 0.2F);
  return ghost(place, 0.42F, character_of(number).colour, {}, Mood::calm);
}

}  // namespace

const SketchLook& arcade_sketch_look() {
  static constexpr SketchLook look{TileArt::wall, TileArt::mark, board_looks.front(), sketched};
  return look;
}

}  // namespace gridcade::view
