#include "render/lettering.hpp"

#include <limits>

#include "core/utf8.hpp"
#include "render/typeface.hpp"
#include "view/figures.hpp"

namespace gridcade::render {
namespace {

using view::Rect;
using view::Vec2;

float line_width(const ImFont& font, std::string_view line) {
  return font
      .CalcTextSizeA(font.FontSize, std::numeric_limits<float>::max(), 0, std::to_address(line.begin()),
                     std::to_address(line.end()))
      .x;
}

void letter_line(const ImFont& font, float scale, Vec2 centre, view::Colour colour, std::string_view line,
                 view::Scene& scene) {
  Vec2 pen = rounded(centre - Vec2{line_width(font, line), font.FontSize} * (scale / 2));
  while (!line.empty()) {
    const ImFontGlyph& glyph = *font.FindGlyph(static_cast<ImWchar>(take_character(line).value_or(U'?')));
    const Rect box{pen + Vec2{glyph.X0, glyph.Y0} * scale, pen + Vec2{glyph.X1, glyph.Y1} * scale};
    scene.add(view::Sprite{
        box.centre(), box.size() * 0.5F, {glyph.U0, glyph.V0, glyph.U1, glyph.V1}, colour, {}, view::Shape::glyph});
    pen.x += glyph.AdvanceX * scale;
  }
}

void letter(const view::Label& label, view::Scene& scene) {
  // Near the typeface's own size, that size is sharper than a scaled one.
  const ImFont* font = &font_of(Font::score);
  for (const Font each : {Font::heading, Font::label}) {
    if (font_of(each).FontSize * 1.1F >= label.height) font = &font_of(each);
  }
  const float scale = std::abs(label.height / font->FontSize - 1) < 0.1F ? 1 : label.height / font->FontSize;
  Vec2 centre = label.centre;
  if (label.plated) {
    const Vec2 plate = Vec2{line_width(*font, label.text) + font->FontSize * 0.8F, font->FontSize * 1.2F} * scale;
    centre = rounded(scene.area().nearest_centre(centre, plate));
    scene.add(view::plate(centre, rounded(plate * 0.5F), label.colour, plate.y / 2, px(1), view::palette::night));
  }
  letter_line(*font, scale, centre, label.colour, label.text, scene);
}

std::vector<std::string_view> wrapped(const ImFont& font, std::string_view text, float width) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const char* const first = std::to_address(text.begin());
    const char* const end = font.CalcWordWrapPositionA(1, first, std::to_address(text.end()), width);
    lines.push_back(text.substr(0, std::max(static_cast<std::size_t>(end - first), 1UZ)));
    text.remove_prefix(std::min(text.find_first_not_of(' ', lines.back().size()), text.size()));
  }
  return lines;
}

/// Above or below what is to stay uncovered, whichever is nearer. With room for neither, at the edge that is far from
/// its place.
float middle_of_callout(const view::Callout& callout, float height, Rect area) {
  const float reach = height / 2 + px(8);
  const float above = callout.uncovered.min.y - reach;
  const float below = callout.uncovered.max.y + reach;
  const bool fits_above = above - height / 2 >= area.min.y;
  const bool fits_below = below + height / 2 <= area.max.y;
  const bool is_low = callout.mark.centre.y > callout.uncovered.centre().y;
  if (fits_below && (is_low || !fits_above)) return below;
  if (fits_above) return above;
  return is_low ? area.min.y : area.max.y;
}

void letter(const view::Callout& callout, view::Scene& scene) {
  const Rect area = scene.area();
  const bool is_roomy = std::min(area.size().x, area.size().y) > px(360);
  const ImFont& font = font_of(is_roomy ? Font::body : Font::caption);
  const Vec2 padding = is_roomy ? px(14, 9) : px(10, 5);
  const std::vector lines = wrapped(font, callout.text, std::min(area.size().x - px(8), px(460)) - 2 * padding.x);
  Vec2 size{0, font.FontSize * static_cast<float>(lines.size())};
  for (const std::string_view line : lines) size.x = std::max(size.x, line_width(font, line));
  size = size + padding * 2;

  const Vec2 centre =
      rounded(area.nearest_centre({callout.mark.centre.x, middle_of_callout(callout, size.y, area)}, size));
  // A line all the way to the mark would strike through symbols.
  const Vec2 way{0, callout.mark.centre.y > centre.y ? 1.F : -1.F};
  const Vec2 edge = Rect::around(centre, size).nearest_centre(callout.mark.centre, {px(40), 0});
  scene.add(view::chevron(edge + way * px(2), px(7), view::palette::gold, way));
  scene.add(view::plate(centre, rounded(size * 0.5F), view::palette::gold, px(10), px(2), view::palette::panel));
  Vec2 middle = centre - Vec2{0, (size.y - font.FontSize) / 2 - padding.y};
  for (const std::string_view line : lines) {
    letter_line(font, 1, middle, view::palette::text, line, scene);
    middle.y += font.FontSize;
  }
}

}  // namespace

void letter(view::Scene& scene) {
  const view::Camera camera = scene.camera();
  scene.set_camera({});  // labels are in pixels already
  for (const view::Label& label : scene.labels()) letter(label, scene);
  if (const std::optional<view::Callout>& callout = scene.callout()) letter(*callout, scene);
  scene.set_camera(camera);
}

}  // namespace gridcade::render
