// Reads Dear ImGui's font atlas as a GPU would.
#pragma once

#include <imgui.h>

#include <algorithm>

namespace gridcade::render {

/// How much a glyph covers a point, from 0 to 255, between the four nearest texels. `u` and `v` run from 0 to 1.
inline unsigned coverage_at(const ImFontAtlas& atlas, float u, float v) {
  // In 256ths of a texel.
  const auto position = [](float share, int size) {
    return std::clamp(static_cast<int>(share * static_cast<float>(size * 256) - 127.5F), 0, (size - 1) * 256 - 1);
  };
  const int x = position(u, atlas.TexWidth);
  const int y = position(v, atlas.TexHeight);
  const int first = y / 256 * atlas.TexWidth + x / 256;
  const auto between = [](int from, int to, int at) { return from * 256 + (to - from) * (at % 256); };
  const unsigned char* const upper = atlas.TexPixelsAlpha8 + first;
  const unsigned char* const lower = upper + atlas.TexWidth;
  return static_cast<unsigned>(between(between(upper[0], upper[1], x), between(lower[0], lower[1], x), y)) >> 16U;
}

}  // namespace gridcade::render
