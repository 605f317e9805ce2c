#include "ui/painter.hpp"

#include <imgui_internal.h>

#include <limits>

#include "embedded/fonts.hpp"

namespace gridcade::ui {
namespace {

struct Face {
  std::size_t file;
  float line_points;
};

/// By `Font`. The files are those of scripts/cut-font.mjs.
constexpr std::array<Face, 4> faces{{{0, 15}, {0, 18}, {1, 27}, {1, 50}}};

/// Blocks of Unicode to look in; the files hold only the characters that we use.
constexpr std::array<ImWchar, 9> glyph_blocks{0x20, 0x17F, 0x2013, 0x2026, 0x2190, 0x2193, 0x2212, 0x2212, 0};

ImFont* add_font(const Face& face, float unit) {
  const std::string_view file = embedded::fonts[face.file];
  ImFontConfig config;
  config.FontData = const_cast<char*>(file.data());  // NOLINT(*-const-cast, *-stringview-data-usage): it is only read
  config.FontDataSize = static_cast<int>(file.size());
  config.FontDataOwnedByAtlas = false;
  config.SizePixels = std::rint(face.line_points * unit);
  config.GlyphRanges = glyph_blocks.data();
  // Small letters need places between pixels to be evenly spaced.
  config.OversampleH = config.SizePixels < 24 ? 2 : 1;
  config.PixelSnapH = config.OversampleH == 1;
  return ImGui::GetIO().Fonts->AddFont(&config);
}

/// Gives all digits one width, so that a changing number does not jitter.
void align_digits(ImFont& font) {
  const float width = font.GetCharAdvance('0');
  for (ImFontGlyph& glyph : font.Glyphs) {
    if (glyph.Codepoint < '0' || glyph.Codepoint > '9') continue;
    const float shift = std::rint((width - glyph.AdvanceX) / 2);
    glyph.X0 += shift;
    glyph.X1 += shift;
    glyph.AdvanceX = font.IndexAdvanceX[static_cast<int>(glyph.Codepoint)] = width;
  }
}

ImDrawList& canvas() { return *ImGui::GetWindowDrawList(); }

Vec2 size_of(const ImFont& font, float height, std::string_view text, float wrap_width) {
  if (text.empty()) return {0, height};
  const ImVec2 size = font.CalcTextSizeA(height, std::numeric_limits<float>::max(), wrap_width,
                                         std::to_address(text.begin()), std::to_address(text.end()));
  return {size.x, size.y};
}

void write(const ImFont& font, float height, Vec2 corner, ImU32 colour, std::string_view text, float wrap_width) {
  if (text.empty()) return;
  canvas().AddText(&font, height, im(rounded(corner)), colour, std::to_address(text.begin()),
                   std::to_address(text.end()), wrap_width);
}

}  // namespace

bool Painter::set_unit(float pixels) {
  if (std::exchange(unit_, pixels) == pixels) return false;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
  std::ranges::transform(faces, fonts_.begin(), [pixels](const Face& face) { return add_font(face, pixels); });
  // `Build` would bring ImGui's fallback typeface into the page.
  ImFontAtlasGetBuilderForStbTruetype()->FontBuilder_Build(&atlas);
  align_digits(font_of(Font::heading));
  align_digits(font_of(Font::score));
  return true;
}

void Painter::begin_frame() {
  scenes_used_ = 0;
  opacity_ = 1;
}

Vec2 Painter::measure(Font font, std::string_view text, float wrap_width) const {
  return size_of(font_of(font), font_of(font).FontSize, text, wrap_width);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it draws
Vec2 Painter::text(Font font, Vec2 place, Vec2 anchor, Colour colour, std::string_view text, float wrap_width) {
  const Vec2 size = measure(font, text, wrap_width);
  const Vec2 corner = place - Vec2{size.x * anchor.x, size.y * anchor.y};
  write(font_of(font), font_of(font).FontSize, corner, ink(colour), text, wrap_width);
  return size;
}

void Painter::line(Font font, Vec2 place, Vec2 anchor, Colour colour, std::string_view text, float width) {
  std::string shown(text);
  if (measure(font, text).x > width) {
    const char* end = nullptr;
    font_of(font).CalcTextSizeA(font_of(font).FontSize, width - measure(font, "…").x, 0, shown.c_str(), nullptr, &end);
    shown.resize(static_cast<std::size_t>(end - shown.c_str()));
    shown += "…";
  }
  this->text(font, place, anchor, colour, shown);
}

void Painter::label(const view::Label& label, Rect bounds) {
  const ImFont& heading = font_of(Font::heading);
  const ImFont& font = label.height > heading.FontSize * 1.2F ? font_of(Font::score) : heading;
  // Near the typeface's own size, that size is sharper than a scaled one.
  const bool near_enough = std::abs(label.height / font.FontSize - 1) < 0.2F;
  const float height = near_enough ? font.FontSize : std::max(label.height, px(15));
  const Vec2 size = size_of(font, height, label.text, 0);
  const Vec2 plate = size + Vec2{height * 0.9F, height * 0.16F};
  const Vec2 centre = bounds.nearest_centre(label.centre, plate);
  const Vec2 corner = centre - size * 0.5F;

  if (label.plated) {
    const Rect rect = Rect::at(rounded(centre - plate * 0.5F), rounded(plate));
    box(rect, palette::night, plate.y / unit_);
    frame(rect, label.colour, plate.y / unit_);
  } else {
    const Colour shadow = palette::night.faded(static_cast<float>(label.colour.alpha) / 255);
    write(font, height, corner + px(1, 2), ink(shadow), label.text, 0);
  }
  write(font, height, corner, ink(label.colour), label.text, 0);
}

// NOLINTBEGIN(readability-make-member-function-const): they draw
void Painter::box(Rect rect, Colour fill, float corner_points) {
  canvas().AddRectFilled(im(rect.min), im(rect.max), ink(fill), px(corner_points));
}

void Painter::frame(Rect rect, Colour line, float corner_points) {
  canvas().AddRect(im(rect.min), im(rect.max), ink(line), px(corner_points), 0, px(1));
}
// NOLINTEND(readability-make-member-function-const)

void Painter::place(const view::Scene& scene) {
  canvas().PushClipRect(im(scene.area().min), im(scene.area().max), /*intersect_with_current_clip_rect=*/true);
  // The renderer takes any callback for a scene, and only reads it.
  canvas().AddCallback([](const ImDrawList*, const ImDrawCmd*) {},
                       const_cast<view::Scene*>(&scene));  // NOLINT(*-const-cast)
  canvas().PopClipRect();
}

view::Scene& Painter::new_scene(Rect area, view::Camera camera) {
  if (scenes_used_ == scenes_.size()) scenes_.push_back(std::make_unique<view::Scene>());
  view::Scene& scene = *scenes_[scenes_used_++];
  scene.begin(area, camera);
  return scene;
}

}  // namespace gridcade::ui
