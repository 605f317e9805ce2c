// Prints PacMan's first board as SVG, for the build to put into index.html. It runs under Node.
#include <cstdio>

#include "catalog/arcade/kind.hpp"
#include "games/arcade/rules.hpp"
#include "view/arcade/arcade_view.hpp"
#include "view/picture.hpp"
#include "view/style.hpp"

namespace gridcade::view {
namespace {

/// As in a thumbnail, a cell is ten units wide.
std::string point_at(Vec2 cell) { return format("{} {}", {std::lrint(10 * cell.x + 5), std::lrint(10 * cell.y + 5)}); }

/// The curve by which board.glsl rounds each inside corner of three walls.
std::string inside_corners(const TileLayer& tiles) {
  std::string path;
  for (const Cell cell : tiles.texels().size()) {
    const TileLayer::Texel texel = tiles.texels()[cell];
    if (std::ranges::count(texel, TileArt::wall) != 3) continue;
    const auto open = std::ranges::find_if(texel, [](TileArt art) { return art != TileArt::wall; }) - texel.begin();
    const int right = open % 2 == 1 ? 1 : -1;
    const int down = open >= 2 ? 1 : -1;
    const Vec2 corner = centre_of({cell.row - (down + 1) / 2, cell.col - (right + 1) / 2});
    path += format("M{}v{}q0 {} {} {}z", {point_at(corner), 6 * down, -6 * down, 6 * right, -6 * down});
  }
  return path;
}

/// A dashed line through each row of dots.
std::string rows_of(const TileLayer& tiles, TileArt art) {
  const auto has = [&](Cell cell) { return tiles.cells().contains(cell) && tiles.at(cell) == art; };
  std::string path;
  for (const Cell cell : tiles.cells()) {
    if (!has(cell) || has(cell + Direction::left)) continue;
    int length = 1;
    for (Cell next = cell + Direction::right; has(next); next = next + Direction::right) length += 10;
    path += format("M{}h{}", {point_at(centre_of(cell)), length});
  }
  return path;
}

std::string walls_of(const Scene& scene) {
  const BoardLayer& board = scene.board();
  const std::string walls = thumbnail_of(scene).value_or(Picture{}).paths.at(0).data + inside_corners(*board.tiles);
  const Colour inside = blend(palette::night, blend(board.top, board.bottom, 0.5F), 0.14F);
  // A wall's outline is what a narrower stroke leaves of a wider one.
  return format(
      R"svg(<linearGradient id="neon" x2="0" y2="1"><stop stop-color="{0}"/><stop offset="1" stop-color="{1}"/>)svg"
      R"svg(</linearGradient><g stroke="url(#neon)" stroke-width="9" opacity=".12"><path id="walls" d="{2}"/></g>)svg"
      R"svg(<use href="#walls" stroke="url(#neon)" stroke-width="6.1"/>)svg"
      R"svg(<use href="#walls" stroke="{3}" fill="{3}" stroke-width="4.7"/>)svg",
      {css_colour(blend(board.top, palette::white, 0.2F)), css_colour(blend(board.bottom, palette::white, 0.2F)), walls,
       css_colour(inside)});
}

std::string food_and_doors_of(const TileLayer& tiles) {
  std::string doors;
  for (const Cell cell : tiles.cells()) {
    if (tiles.at(cell) == TileArt::level_door) doors += format("M{}h13", {point_at(centre_of(cell) - Vec2{0.65F, 0})});
  }
  return format(
      R"(<g stroke="{}" stroke-dasharray="0 10"><path d="{}" stroke-width="1.9"/><path d="{}" stroke-width="5"/></g>)"
      R"(<path d="{}" stroke="#fce" stroke-width=".7"/>)",
      {css_colour(palette::cream), rows_of(tiles, TileArt::dot), rows_of(tiles, TileArt::pellet), doors});
}

std::string figure_of(const Sprite& sprite) {
  const std::string place = point_at(sprite.centre);
  if (sprite.shape == Shape::eater)
    return format(R"(<path d="M{}l-4.2-2.7a5 5 0 1 1 0 5.4z" fill="{}"/>)", {place, css_colour(sprite.colour)});
  if (sprite.shape != Shape::ghost) return "";
  std::string ghost = format(R"svg(<g transform="translate({})scale(.12)translate(-50 -50)">)svg", {place});
  for (const Picture::Path& part : ghost_portrait(sprite.colour).paths) {
    ghost += format(R"(<path d="{0}" fill="{1}" stroke="{1}" stroke-width="{2}"/>)",
                    {part.data, css_colour(part.colour), part.stroke_width});
  }
  return ghost + "</g>";
}

std::string first_board() {
  const AnyState start =
      arcade::kind().start(with_page_defaults(arcade::kind(), built_in_setup(arcade::kind())))->value;
  const auto& state = start.as<arcade::State>();
  const GridSize size = state.board().size();
  Scene scene;
  scene.begin(Rect{{}, extent_of(size)}.grown(1));
  ArcadeView view;
  view.draw({.before = state, .after = state, .blend = 1, .is_steady = true}, Effects(), scene);
  std::string svg = format(
      R"(<svg id="first-board" viewBox="0 0 {} {}" fill="none" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">)",
      {10 * size.cols, 10 * size.rows});
  svg += walls_of(scene) + food_and_doors_of(*scene.board().tiles);
  for (const Sprite& sprite : scene.sprites()) svg += figure_of(sprite);
  return svg + "</svg>";
}

}  // namespace
}  // namespace gridcade::view

int main() { return std::puts(gridcade::view::first_board().c_str()) < 0 ? 1 : 0; }
