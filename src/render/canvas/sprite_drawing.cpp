#include "render/canvas/sprite_drawing.hpp"

#include "render/canvas/font_atlas.hpp"
#include "render/canvas/shading.hpp"
#include "render/quick_hash.hpp"

namespace gridcade::render {
namespace {

using view::Sprite;
using view::Vec2;

/// From this radius on, nobody sees that a shape is on whole pixels, and one image serves wherever it goes.
constexpr float least_snapped_radius = 12;

void shade_glyph(const Sprite& glyph, const ImFontAtlas& atlas, Image image) {
  const auto [left, top, right, bottom] = glyph.pose;
  const Vec2 corner = glyph.centre - glyph.radii;
  const Vec2 step{(right - left) / (2 * glyph.radii.x), (bottom - top) / (2 * glyph.radii.y)};
  for (int y = image.box.top; y < image.box.bottom; ++y) {
    const float v = top + (static_cast<float>(y) + 0.5F - corner.y) * step.y;
    for (int x = image.box.left; x < image.box.right; ++x) {
      const float u = left + (static_cast<float>(x) + 0.5F - corner.x) * step.x;
      const unsigned coverage = u >= left && u < right && v >= top && v < bottom ? coverage_at(atlas, u, v) : 0;
      *image.at(x, y) = pixel_of(glyph.colour, coverage);
    }
  }
}

void shade(const Sprite& sprite, const ImFontAtlas& atlas, Image image) {
  if (sprite.shape == view::Shape::glyph) {
    shade_glyph(sprite, atlas, image);
  } else {
    shade_sprite(sprite, image);
  }
}

/// Calls `visit(span)` for each part of a row of the box in which a sprite about that pixel may paint.
void for_each_span(const Sprite& sprite, int centre_x, int centre_y, Box box, auto visit) {
  const view::Band band = band_of(sprite);
  for (int y = box.top; y < box.bottom; ++y) {
    const float height = static_cast<float>(y - centre_y) + 0.5F;
    const auto half_chord = [height](float radius) {
      return radius > std::abs(height) ? static_cast<int>(std::sqrt(radius * radius - height * height)) : 0;
    };
    const int outer = half_chord(band.outer) + 1;
    const int inner = half_chord(band.inner);
    const auto visit_part = [&](int from, int to) {
      const Box span{std::max(centre_x + from, box.left), y, std::min(centre_x + to, box.right), y + 1};
      if (!span.is_empty()) visit(span);
    };
    visit_part(-outer, inner > 0 ? -inner : outer);
    if (inner > 0) visit_part(inner, outer);
  }
}

void draw_sprite(Sprite sprite, Box clip, const ImFontAtlas& atlas, Image target, ImageCache& cache) {
  // It is shaded near the origin, and opaque, so that one image serves at any place and opacity.
  const Vec2 whole{std::floor(sprite.centre.x + 0.5F), std::floor(sprite.centre.y + 0.5F)};
  const auto x = static_cast<int>(whole.x);
  const auto y = static_cast<int>(whole.y);
  const bool is_snapped = sprite.radii.y >= least_snapped_radius && sprite.shape != view::Shape::glyph;
  sprite.centre = is_snapped ? Vec2{} : sprite.centre - whole;
  const unsigned opacity = std::exchange(sprite.colour.alpha, std::uint8_t{255});
  const Box own = Box::around(bounds_of(sprite).grown(-view::snapping_margin));
  const Box part = own.moved(x, y).within(clip);
  if (part.is_empty()) return;

  // Rings grow and shrink, so they are seldom the same twice. Those, and what is huge, are shaded a row at a time.
  const bool is_kept = sprite.shape != view::Shape::ring && own.height() < cache.capacity() / 8 / own.width();
  const auto [pixels, is_new] =
      is_kept ? cache.find(quick_hash(sprite), own.count()) : cache.find(quick_hash(target.box), target.box.width());
  const Image image{own, pixels};
  if (is_kept && is_new)
    for_each_span(sprite, 0, 0, own, [&](Box span) { shade(sprite, atlas, {span, image.at(span.left, span.top)}); });
  for_each_span(sprite, x, y, part, [&](Box span) {
    if (!is_kept) shade(sprite, atlas, {span.moved(-x, -y), pixels});
    blend(target.at(span.left, span.top), span.width(), is_kept ? image.at(span.left - x, span.top - y) : pixels,
          opacity);
  });
}

}  // namespace

void draw_sprites(const view::Scene& scene, const ImFontAtlas& atlas, Box patch, Image target, ImageCache& cache) {
  const Box clip = Box::around(scene.area()).within(patch);
  const view::Rect rect = clip.rect();
  for (const Sprite& sprite : scene.sprites()) {
    if (rect.overlaps(bounds_of(sprite))) draw_sprite(sprite, clip, atlas, target, cache);
  }
}

}  // namespace gridcade::render
