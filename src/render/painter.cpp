#include "render/painter.hpp"

#include <imgui_internal.h>

#include <ranges>

#include <limits>

#include "core/utf8.hpp"
#include "embedded/fonts.hpp"
#include "view/figures.hpp"

namespace gridcade::render {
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

Vec2 size_of(const ImFont& font, float height, std::string_view text, float wrap_width) {
  if (text.empty()) return {0, height};
  const ImVec2 size = font.CalcTextSizeA(height, std::numeric_limits<float>::max(), wrap_width,
                                         std::to_address(text.begin()), std::to_address(text.end()));
  return {size.x, size.y};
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

void Painter::redirect(ImDrawList* list, Rect area) {
  list_ = list;
  opacity_ = 1;
  if (list == nullptr) return;
  list->_ResetForNewFrame();
  list->PushTextureID(ImGui::GetIO().Fonts->TexID);
  list->PushClipRect(im(area.min), im(area.max));
}

Vec2 Painter::measure(Font font, std::string_view text, float wrap_width) const {
  return size_of(font_of(font), font_of(font).FontSize, text, wrap_width);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it draws
Vec2 Painter::text(Font font, Vec2 place, Vec2 anchor, Colour colour, std::string_view text, float wrap_width) {
  const Vec2 size = measure(font, text, wrap_width);
  const Vec2 corner = place - Vec2{size.x * anchor.x, size.y * anchor.y};
  if (!text.empty()) {
    canvas().AddText(&font_of(font), font_of(font).FontSize, im(rounded(corner)), ink(colour),
                     std::to_address(text.begin()), std::to_address(text.end()), wrap_width);
  }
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

void Painter::letter(const view::Label& label, view::Scene& scene) const {
  // Near the typeface's own size, that size is sharper than a scaled one.
  const ImFont* font = fonts_.back();
  for (const ImFont* each : fonts_ | std::views::reverse) font = each->FontSize * 1.1F >= label.height ? each : font;
  const float scale = std::abs(label.height / font->FontSize - 1) < 0.1F ? 1 : label.height / font->FontSize;
  const float height = font->FontSize * scale;
  const Vec2 size = size_of(*font, height, label.text, 0);
  Vec2 centre = label.centre;
  if (label.plated) {
    const Vec2 plate = size + Vec2{height * 0.8F, height * 0.2F};
    centre = rounded(scene.area().nearest_centre(centre, plate));
    scene.add(view::plate(centre, rounded(plate * 0.5F), label.colour, plate.y / 2, px(1), palette::night));
  }
  Vec2 pen = rounded(centre - size * 0.5F);
  for (std::string_view rest = label.text; !rest.empty();) {
    const ImFontGlyph& glyph = *font->FindGlyph(static_cast<ImWchar>(take_character(rest).value_or(U'?')));
    const Rect box{pen + Vec2{glyph.X0, glyph.Y0} * scale, pen + Vec2{glyph.X1, glyph.Y1} * scale};
    scene.add({box.centre(),
               box.size() * 0.5F,
               {glyph.U0, glyph.V0, glyph.U1, glyph.V1},
               label.colour,
               {},
               view::Shape::glyph});
    pen.x += glyph.AdvanceX * scale;
  }
}

void Painter::letter(view::Scene& scene) const {
  const view::Camera camera = scene.camera();
  scene.set_camera({});  // labels are in pixels already
  for (const view::Label& label : scene.labels()) letter(label, scene);
  scene.set_camera(camera);
}

// NOLINTBEGIN(readability-make-member-function-const): they draw
void Painter::box(Rect rect, Colour fill, float corner_points) {
  canvas().AddRectFilled(im(rect.min), im(rect.max), ink(fill), px(corner_points));
}

void Painter::frame(Rect rect, Colour line, float corner_points, float line_points) {
  canvas().AddRect(im(rect.min), im(rect.max), ink(line), px(corner_points), 0, px(line_points));
}
// NOLINTEND(readability-make-member-function-const)

void Painter::place(const view::Scene& scene) const {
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

}  // namespace gridcade::render
