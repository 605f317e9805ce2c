// A scene as SVG paths, so that dialogs, paper and saved pictures show the same forms as the board.
#include "core/message.hpp"
#include "view/figures.hpp"
#include "view/picture.hpp"

namespace gridcade::view {
namespace {

std::string line_through(std::span<const Vec2> points) {
  std::string path = "M";
  for (const Vec2 point : points) path += format("{} {} ", {std::lrint(point.x), std::lrint(point.y)});
  return path;
}

int width_of(float pixels) { return std::max(static_cast<int>(std::lrint(pixels)), 1); }

/// Clockwise from the top, in twelfths of a turn.
Vec2 toward(float hour) { return unit_vector(hour / 12 - 0.25F); }

void add_polygon(std::span<const Vec2> corners, Colour fill, Colour line, float line_width, Picture& picture) {
  const std::string path = line_through(corners) + "z";
  if (fill.alpha > 0) picture.paths.push_back({path, fill});
  if (line.alpha > 0) picture.paths.push_back({path, line, width_of(line_width), false});
}

void add_hexagon(const Sprite& hexagon, Picture& picture) {
  std::array<Vec2, 6> corners;
  const float line = hexagon.pose[0] * hexagon.radii.x;
  for (float hour = 0; Vec2& corner : corners)
    corner = hexagon.centre + toward(std::exchange(hour, hour + 2)) * (hexagon.radii.x - line / 2);
  add_polygon(corners, hexagon.accent, hexagon.colour, line, picture);
}

void add_facets(const Sprite& tile, Picture& picture) {
  const float radius = tile.radii.x;
  for (unsigned corner = 0; corner < 6; ++corner) {
    const auto hour = static_cast<float>(2 * corner);
    // Each stands off a little from the middle, which leaves the seams.
    const Vec2 inner = tile.centre + toward(hour) * (0.025F * radius);
    const bool is_set = (static_cast<unsigned>(tile.pose[0]) >> corner & 1U) != 0;
    const std::array corners{inner, inner + toward(hour - 1) * (0.844F * radius), tile.centre + toward(hour) * radius,
                             inner + toward(hour + 1) * (0.844F * radius)};
    picture.paths.push_back({line_through(corners) + "z", is_set ? tile.colour : tile.accent});
  }
}

void add_triangle(const Sprite& triangle, Picture& picture) {
  const Vec2 centre = triangle.centre;
  const float radius = triangle.radii.x * triangle.pose[0];
  const std::array tips{centre + toward(0) * radius, centre + toward(4) * radius, centre + toward(8) * radius};
  const auto glazing = static_cast<Glazing>(triangle.pose[1]);
  if (glazing != Glazing::lit) add_polygon(tips, triangle.accent, triangle.colour, 0.035F * triangle.radii.x, picture);
  constexpr int stripes = 8;
  for (int stripe = 1; glazing == Glazing::hatched && stripe < stripes; ++stripe) {
    const float share = static_cast<float>(stripe) / stripes;
    picture.paths.push_back({line_through(std::array{mix(tips[1], tips[0], share), mix(tips[1], tips[2], share)}),
                             blend(triangle.accent, triangle.colour, 0.35F), width_of(0.03F * triangle.radii.x),
                             false});
  }
  for (std::size_t tip = 0; glazing == Glazing::lit && tip < tips.size(); ++tip) {
    const std::array corners{centre, mix(tips[tip], tips[(tip + 1) % 3], 0.5F), tips[tip],
                             mix(tips[tip], tips[(tip + 2) % 3], 0.5F)};
    const Colour shade = std::array{rgb(0xfffffd), rgb(0x000001), triangle.colour}[tip];
    picture.paths.push_back({line_through(corners) + "z", blend(triangle.colour, shade, 0.17F)});
  }
}

/// A line with round ends, or a dot.
void add_line(Vec2 from, Vec2 to, float radius, Colour colour, Picture& picture) {
  // A canvas draws no line that has no length at all.
  picture.paths.push_back({line_through(std::array{from, to}) + "h.1", colour, width_of(2 * radius), false});
}

}  // namespace

Picture flat_picture_of(const Scene& scene) {
  Picture picture{width_of(scene.area().max.x), width_of(scene.area().max.y), {}};
  for (const Sprite& sprite : scene.sprites()) {
    const Vec2 centre = sprite.centre;
    const float radius = sprite.radii.y;
    const Vec2 half = axis_of(sprite) * (sprite.radii.x - radius);
    if (sprite.shape == Shape::hexagon) {
      add_hexagon(sprite, picture);
    } else if (sprite.shape == Shape::facets) {
      add_facets(sprite, picture);
    } else if (sprite.shape == Shape::triangle) {
      add_triangle(sprite, picture);
    } else {
      add_line(centre - half, centre + half, radius, sprite.colour, picture);
    }
    if (sprite.shape == Shape::plate)
      add_line(centre - half, centre + half, radius * (1 - sprite.pose[2]), sprite.accent, picture);
  }
  // A label's height is that of its line, which is more than the size of its font.
  constexpr float font_size_per_height = 0.83F;
  for (const Label& label : scene.labels())
    picture.texts.push_back({label.text, label.centre, label.colour, width_of(label.height * font_size_per_height)});
  return picture;
}

}  // namespace gridcade::view
