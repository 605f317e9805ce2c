// The colours of the one style that all games and the interface share.
#pragma once

#include <algorithm>
#include <cstdint>

namespace gridcade::view {

/// Its bytes are in the order that WebGL and Dear ImGui read.
struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  [[nodiscard]] constexpr Colour faded(float opacity) const {
    return {red, green, blue, static_cast<std::uint8_t>(static_cast<float>(alpha) * std::clamp(opacity, 0.F, 1.F))};
  }
  constexpr bool operator==(const Colour&) const = default;
};

constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U), static_cast<std::uint8_t>(hex)};
}

namespace palette {

inline constexpr Colour night = rgb(0x070818);  // style.css has it too
inline constexpr Colour panel = rgb(0x11142e);
inline constexpr Colour raised = rgb(0x1d2247);
inline constexpr Colour outline = rgb(0x323a70);
inline constexpr Colour quiet = rgb(0x98a1d4);
inline constexpr Colour text = rgb(0xeef1ff);
inline constexpr Colour white = rgb(0xffffff);

inline constexpr Colour gold = rgb(0xffd83d);
inline constexpr Colour cream = rgb(0xffe8c4);
inline constexpr Colour orange = rgb(0xff9f43);
inline constexpr Colour coral = rgb(0xff5470);
inline constexpr Colour magenta = rgb(0xf050d8);
inline constexpr Colour orchid = rgb(0xd58cff);
inline constexpr Colour violet = rgb(0x8466ff);
inline constexpr Colour blue = rgb(0x3558ff);
inline constexpr Colour cyan = rgb(0x2fd4ff);
inline constexpr Colour mint = rgb(0x3df0ae);

}  // namespace palette
}  // namespace gridcade::view
