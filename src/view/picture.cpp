#include "view/picture.hpp"

#include "core/message.hpp"

namespace gridcade::view {
namespace {

constexpr int units_per_cell = 10;

std::string move_to(Vec2 cell) {
  const Vec2 point = rounded((cell + Vec2{0.5F, 0.5F}) * units_per_cell);
  return format("M{} {}", {static_cast<int>(point.x), static_cast<int>(point.y)});
}

/// A line through each run of walls, and a square between four that touch.
std::string wall_path(const TileLayer& tiles) {
  const auto is_wall = [&](Cell cell) { return tiles.cells().contains(cell) && tiles.at(cell) == TileArt::wall; };
  std::string path;
  for (const Cell cell : tiles.cells()) {
    if (!is_wall(cell)) continue;
    for (const Direction way : {Direction::right, Direction::down}) {
      if (is_wall(cell + opposite(way))) continue;
      int length = 0;
      for (Cell next = cell + way; is_wall(next); next = next + way) length += units_per_cell;
      if (length > 0 || way == Direction::right)
        path += move_to(centre_of(cell)) + format(way == Direction::right ? "h{}" : "v{}", {length});
    }
    if (is_wall(cell + Direction::right) && is_wall(cell + Direction::down) && is_wall({cell.row + 1, cell.col + 1}))
      path += move_to(centre_of(cell)) + "h10v10h-10z";
  }
  return path;
}

/// A bar for each run of stones.
std::string stone_path(const TileLayer& tiles) {
  const auto is_stone = [&](Cell cell) { return tiles.cells().contains(cell) && tiles.at(cell) == TileArt::stone; };
  std::string path;
  for (const Cell cell : tiles.cells()) {
    if (!is_stone(cell) || is_stone(cell + Direction::left)) continue;
    int length = 0;
    for (Cell next = cell; is_stone(next); next = next + Direction::right) length += units_per_cell;
    path += move_to(centre_of(cell) - Vec2{0.5F, 0.5F}) + format("h{0}v10h-{0}z", {length});
  }
  return path;
}

std::string dots_path(const TileLayer& tiles, TileArt art) {
  std::string path;
  for (const Cell cell : tiles.cells()) {
    if (tiles.at(cell) == art) path += move_to(centre_of(cell)) + "h0";
  }
  return path;
}

}  // namespace

std::optional<Picture> thumbnail_of(const Scene& scene) {
  const TileLayer* const tiles = scene.board().tiles;
  if (tiles == nullptr) return std::nullopt;
  Picture picture{tiles->cells().cols * units_per_cell,
                  tiles->cells().rows * units_per_cell,
                  {{wall_path(*tiles), scene.board().top, 3},
                   {stone_path(*tiles), blend(scene.board().top, palette::panel, 0.55F), 1},
                   {dots_path(*tiles, TileArt::dot), palette::cream, 2},
                   {dots_path(*tiles, TileArt::pellet), palette::cream, 6}}};
  for (const Sprite& sprite : scene.sprites()) {
    using enum Shape;
    const bool is_figure = sprite.shape == eater || sprite.shape == explorer || sprite.shape == ghost;
    if (is_figure || sprite.shape == key || sprite.shape == door)
      picture.paths.push_back({move_to(sprite.centre) + "h0", sprite.colour, is_figure ? 9 : 6});
  }
  return picture;
}

Picture picture_of(Emblem emblem) {
  return {24, 24, {{std::string(emblem.icon.path), emblem.colour, icon_line_width, false}}};
}

Picture ghost_portrait(Colour colour) {
  return {100,
          100,
          {{"M14 88V46a36 36 0 0 1 72 0v42l-12-10-12 10-12-10-12 10-12-10z", colour, 6},
           {"M36 44h0M64 44h0", palette::white, 22},
           {"M36 48h0M64 48h0", palette::night, 10}}};
}

}  // namespace gridcade::view
