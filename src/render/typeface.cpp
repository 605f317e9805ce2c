#include "render/typeface.hpp"

#include <imgui_internal.h>

#include <utility>

#include "embedded/fonts.hpp"

namespace gridcade::render {
namespace {

struct Face {
  std::size_t file;
  float line_points;
};

/// By `Font`. The files are those of scripts/cut-font.mjs.
constexpr std::array<Face, 6> faces{{{0, 13}, {0, 15}, {0, 18}, {1, 15}, {1, 27}, {1, 50}}};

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

}  // namespace gridcade::render
