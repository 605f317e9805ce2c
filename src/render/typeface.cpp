#include "render/typeface.hpp"

#include <imgui_internal.h>

#include <limits>
#include <ranges>
#include <utility>

#include "core/utf8.hpp"
#include "embedded/fonts.hpp"
#include "view/figures.hpp"

namespace gridcade::render {
namespace {

using view::Rect;
using view::Vec2;

struct Face {
  std::size_t file;
  float line_points;
};

/// By `Font`. The files are those of scripts/cut-font.mjs.
constexpr std::array<Face, 5> faces{{{0, 13}, {0, 15}, {0, 18}, {1, 27}, {1, 50}}};

/// From the space to the minus sign. The files hold only the characters that we use.
constexpr std::array<ImWchar, 3> glyph_range{0x20, 0x2212, 0};
/// Large letters are slow to raster. This leaves out the small ones of English, but for the k of thousands.
constexpr std::array<ImWchar, 7> capitals_range{0x20, '`', 'k', 'k', '~', 0x2212, 0};

void add_font(const Face& face, float unit) {
  const std::string_view file = embedded::fonts[face.file];
  ImFontConfig config;
  config.FontData = const_cast<char*>(file.data());  // NOLINT(*-const-cast, *-stringview-data-usage): it is only read
  config.FontDataSize = static_cast<int>(file.size());
  config.FontDataOwnedByAtlas = false;
  config.SizePixels = std::rint(face.line_points * unit);
  config.GlyphRanges = face.file == 0 ? glyph_range.data() : capitals_range.data();
  // Small letters need places between pixels to be evenly spaced.
  config.OversampleH = config.SizePixels < 24 ? 2 : 1;
  config.PixelSnapH = config.OversampleH == 1;
  ImGui::GetIO().Fonts->AddFont(&config);
}

void letter(const view::Label& label, view::Scene& scene) {
  // Near the typeface's own size, that size is sharper than a scaled one.
  const ImFont* font = &font_of(Font::score);
  for (const ImFont* each : ImGui::GetIO().Fonts->Fonts | std::views::reverse)
    font = each->FontSize * 1.1F >= label.height ? each : font;
  const float scale = std::abs(label.height / font->FontSize - 1) < 0.1F ? 1 : label.height / font->FontSize;
  const float height = font->FontSize * scale;
  const Vec2 size{font->CalcTextSizeA(height, std::numeric_limits<float>::max(), 0, label.text.c_str()).x, height};
  Vec2 centre = label.centre;
  if (label.plated) {
    const Vec2 plate = size + Vec2{height * 0.8F, height * 0.2F};
    centre = rounded(scene.area().nearest_centre(centre, plate));
    scene.add(view::plate(centre, rounded(plate * 0.5F), label.colour, plate.y / 2, px(1), view::palette::night));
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

}  // namespace

std::array<std::string_view, 2> typeface_files() { return embedded::fonts; }

void load_typeface(float unit) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
  for (const Face& face : faces) add_font(face, unit);
  // This is all that `Build` does here, but `Build` would also bring 10 kB of ImGui's fallback typeface into the page.
  ImFontAtlasGetBuilderForStbTruetype()->FontBuilder_Build(&atlas);
}

ImFont& font_of(Font font) { return *ImGui::GetIO().Fonts->Fonts[std::to_underlying(font)]; }

float px(float points) {
  const float unit = font_of(Font::score).FontSize / faces.back().line_points;
  return std::max(std::rint(points * unit), points > 0 ? 1.F : 0.F);
}

void letter(view::Scene& scene) {
  const view::Camera camera = scene.camera();
  scene.set_camera({});  // labels are in pixels already
  for (const view::Label& label : scene.labels()) letter(label, scene);
  scene.set_camera(camera);
}

}  // namespace gridcade::render
