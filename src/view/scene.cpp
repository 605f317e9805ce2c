#include "view/scene.hpp"

#include <utility>

namespace gridcade::view {
namespace {

Vec2 middle_of(GridSize size) { return centre_of({size.rows - 1, size.cols - 1}) * 0.5F; }

TileLayer turned(const TileLayer& tiles) {
  const auto [rows, cols] = tiles.cells();
  TileLayer picture({cols, rows});
  for (const Cell cell : tiles.cells()) picture.set({cell.col, rows - 1 - cell.row}, tiles.at(cell));
  return picture;
}

/// A figure stays upright, and only faces another way.
void turn(Sprite& sprite, const Camera& camera) {
  using enum Shape;
  if (sprite.shape != beam) std::swap(sprite.radii.x, sprite.radii.y);
  if (!std::ranges::contains(std::array{eater, ghost, chevron, explorer, beam}, sprite.shape)) return;
  const Vec2 facing = camera.turned({sprite.pose[0], sprite.pose[1]});
  sprite.pose[0] = facing.x;
  sprite.pose[1] = facing.y;
}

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
  board_ = {};
  sprites_.clear();
  labels_.clear();
  callout_.reset();
}

void Scene::set_board(const TileLayer& tiles, const BoardLook& look) {
  const BoardLook shown = look.tinted(palette::white.faded(static_cast<float>(look.top.alpha) / 255),
                                      style().is_calm ? 0 : 0.8F * look.flash);
  tiles_ = &tiles;
  const bool is_turned = camera_.turned_rows > 0;
  if (is_turned && turned_tiles_.first != tiles.fingerprint()) turned_tiles_ = {tiles.fingerprint(), turned(tiles)};
  board_ = {is_turned ? &turned_tiles_.second : &tiles,
            {camera_.origin, camera_.cell_size},
            shown.top,
            shown.bottom,
            style().is_calm ? 0.5F : in_steps(look.pulse, 6)};
}

void Scene::add(Sprite sprite) {
  if (sprite.colour.alpha == 0 || sprite.radii.y <= 0) return;
  if (camera_.turned_rows > 0) turn(sprite, camera_);
  // Finer steps could not be seen, and with these the same sprite comes again and again, even as the view scrolls.
  const Vec2 offset = camera_.to_picture(sprite.centre) * camera_.cell_size;
  sprite.centre = camera_.origin + Vec2{in_steps(offset.x, 4), in_steps(offset.y, 4)};
  const auto in_pixels = [this](float radius) { return std::max(in_steps(radius * camera_.cell_size, 8), 0.125F); };
  sprite.radii = {in_pixels(sprite.radii.x), in_pixels(sprite.radii.y)};
  sprite.colour = themed(sprite.colour);
  sprite.accent = themed(sprite.accent);
  if (area_.overlaps(bounds_of(sprite))) sprites_.push_back(sprite);
}

void Scene::add(Label label) {
  label.centre = camera_.to_screen(label.centre);
  label.height *= camera_.cell_size;
  if (area_.grown(label.height * 2).contains(label.centre)) labels_.push_back(std::move(label));
}

void Scene::add(Callout callout) {
  add(callout.mark);
  callout.mark.centre = camera_.to_screen(callout.mark.centre);

  callout.uncovered = {camera_.to_screen(callout.uncovered.min), camera_.to_screen(callout.uncovered.max)};
  callout_ = std::move(callout);
}

}  // namespace gridcade::view
