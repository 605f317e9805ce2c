#include "render/canvas/shading.hpp"

#include <cstring>
#include <utility>

#include "render/canvas/glsl.hpp"
#include "view/figures.hpp"

namespace gridcade::render::glsl {
namespace {

// Inside a class, a shader's functions become methods, and its inputs and results become fields.

struct ShapeShader {
  using enum view::Shape;
  static constexpr view::Shape cross_mark = cross;
  static constexpr int angry = std::to_underlying(view::Mood::angry);
  static constexpr int scared = std::to_underlying(view::Mood::scared);
  static constexpr int eyes_only = std::to_underlying(view::Mood::eyes_only);
  static constexpr int watchful = std::to_underlying(view::Mood::watchful);
  static constexpr int dreamy = std::to_underlying(view::Mood::dreamy);
  static constexpr int horned = std::to_underlying(view::Mood::horned);
  static constexpr int lit = std::to_underlying(view::Glazing::lit);
  static constexpr int hatched = std::to_underlying(view::Glazing::hatched);
  static constexpr int dashed = std::to_underlying(view::Glazing::dashed);
  static constexpr int framing = std::to_underlying(view::Glazing::framing);

  view::Shape shape = {};
  struct {
    float x, y, z, w;
  } pose = {};
  vec3 colour;
  vec3 accent;
  real filling;
  vec2 point;
  real pixel;
  real pixels;
  real paper;

#include "render/shaders/shapes.glsl"
};

struct BoardShader {
  static constexpr int small_dot = std::to_underlying(view::TileArt::dot);
  static constexpr int pellet = std::to_underlying(view::TileArt::pellet);
  static constexpr int level_door = std::to_underlying(view::TileArt::level_door);
  static constexpr int upright_door = std::to_underlying(view::TileArt::upright_door);
  static constexpr int mark = std::to_underlying(view::TileArt::mark);
  static constexpr int wall = std::to_underlying(view::TileArt::wall);
  static constexpr int stone = std::to_underlying(view::TileArt::stone);
  static constexpr int flagstone = std::to_underlying(view::TileArt::flagstone);

  int art[4] = {};  // NOLINT(modernize-avoid-c-arrays): GLSL indexes it by int
  vec2 at;
  real blur;
  float pulse = 0;
  real paper;

#include "render/shaders/board.glsl"
};

real share_of(std::uint8_t channel) { return static_cast<float>(channel) / 255; }
vec3 shares_of(view::Colour colour) { return {share_of(colour.red), share_of(colour.green), share_of(colour.blue)}; }
real is_paper() { return view::style().theme == view::Theme::light ? 1 : 0; }

/// The centres of four pixels in a row.
vec2 centres_from(int x, int y) {
  return {static_cast<float>(x) + Floats{0.5F, 1.5F, 2.5F, 3.5F}, static_cast<float>(y) + 0.5F};
}

void store(Pixel* four, vec3 colour, real alpha) {
  using Words [[gnu::vector_size(16)]] = std::uint32_t;
  // Adding 2^23 leaves the rounded number in a float's lowest bits, at a fraction of the cost of a conversion.
  const auto byte = [](real share) { return std::bit_cast<Words>((saturate(share) * 255 + 0x1p23).lanes) & 0xffU; };
  const Words pixels = byte(colour.x) | byte(colour.y) << 8 | byte(colour.z) << 16 | byte(alpha) << 24;
  std::memcpy(four, &pixels, sizeof pixels);
}

}  // namespace
}  // namespace gridcade::render::glsl

namespace gridcade::render {

void shade_sprite(const view::Sprite& sprite, Image image) {
  glsl::ShapeShader shader;
  shader.shape = sprite.shape;
  shader.pose = {sprite.pose[0], sprite.pose[1], sprite.pose[2], sprite.pose[3]};
  shader.colour = glsl::shares_of(sprite.colour);
  shader.accent = glsl::shares_of(sprite.accent);
  shader.filling = glsl::share_of(sprite.accent.alpha);
  shader.pixel = 1 / sprite.radii.y;
  shader.pixels = sprite.radii.y;
  shader.paper = glsl::is_paper();
  const view::Vec2 way = axis_of(sprite);
  const glsl::vec2 across{way.x / sprite.radii.x, way.y / sprite.radii.x};
  const glsl::vec2 down{-way.y / sprite.radii.y, way.x / sprite.radii.y};
  for (int y = image.box.top; y < image.box.bottom; ++y) {
    for (int x = image.box.left; x < image.box.right; x += 4) {
      const glsl::vec2 offset = glsl::centres_from(x, y) - glsl::vec2{sprite.centre.x, sprite.centre.y};
      shader.point = {dot(offset, across), dot(offset, down)};
      shader.draw_shape();
      glsl::store(image.at(x, y), shader.light, shader.cover);
    }
  }
}

void shade_texel(view::TileLayer::Texel art, float pulse, Image black, Image white) {
  glsl::BoardShader shader;
  for (std::size_t corner = 0; corner < art.size(); ++corner) shader.art[corner] = std::to_underlying(art[corner]);
  const glsl::vec2 pixel{1. / black.box.width(), 1. / black.box.height()};
  shader.blur = pixel.y;
  shader.pulse = pulse;
  shader.paper = glsl::is_paper();
  const glsl::vec3 ground = glsl::shares_of(themed(view::palette::night));
  for (int y = 0; y < black.box.bottom; ++y) {
    for (int x = 0; x < black.box.right; x += 4) {
      const glsl::vec2 centres = glsl::centres_from(x, y);
      shader.at = {centres.x * pixel.x, centres.y * pixel.y};
      shader.draw_texel();
      const glsl::vec3 unlit = ground * (1 - shader.cover) + shader.light;
      glsl::store(black.at(x, y), unlit, 1);
      glsl::store(white.at(x, y), unlit + glsl::vec3{shader.neon, shader.neon, shader.neon}, 1);
    }
  }
}

}  // namespace gridcade::render
