#include "view/scene.hpp"

#include <utility>

namespace gridcade::view {
namespace {

Vec2 middle_of(GridSize size) { return centre_of({size.rows - 1, size.cols - 1}) * 0.5F; }

}  // namespace

Camera Camera::fitting(GridSize size, Rect area) {
  float cell_size = fitting_scale(extent_of(size), area.size());
  // With whole pixels to a cell, every wall and dot is rastered alike.
  if (cell_size >= 12) cell_size = std::floor(cell_size);
  return {rounded(area.centre() - middle_of(size) * cell_size), cell_size};
}

void Scene::begin(Rect area, Camera camera) {
  area_ = area;
  camera_ = camera;
  tiles_ = nullptr;
  sprites_.clear();
  labels_.clear();
}

void Scene::set_board(const TileLayer& tiles, const BoardLook& look) {
  tiles_ = &tiles;
  board_ = {.centre = camera_.to_screen(middle_of(tiles.cells())),
            .radii = extent_of(tiles.texels().size()) * (camera_.cell_size / 2),
            .pose = {look.light.x, look.light.y, style().is_calm ? 0.5F : look.pulse, style().is_calm ? 0 : look.flash},
            .colour = themed(look.top),
            .accent = themed(look.bottom),
            .shape = Shape::board};
}

void Scene::add(Sprite sprite) {
  sprite.centre = camera_.to_screen(sprite.centre);
  sprite.radii = sprite.radii * camera_.cell_size;
  sprite.colour = themed(sprite.colour);
  sprite.accent = themed(sprite.accent);
  const float reach = reach_of(sprite);
  if (sprite.colour.alpha > 0 && reach > 0 && area_.grown(reach).contains(sprite.centre)) sprites_.push_back(sprite);
}

void Scene::add(Label label) {
  label.centre = camera_.to_screen(label.centre);
  label.height *= camera_.cell_size;
  if (area_.grown(label.height * 2).contains(label.centre)) labels_.push_back(std::move(label));
}

}  // namespace gridcade::view
