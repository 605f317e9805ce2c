#include "view/style.hpp"

#include <array>
#include <utility>
#include "core/message.hpp"

namespace gridcade::view {
namespace {

Style current;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

/// By `Theme`. The colour-blind one sets good and bad apart as blue and orange, and all else by lightness. In the
/// light one, every colour can be read as text.
constexpr auto substitutes = std::to_array<std::array<Colour, 4>>({
    {palette::night, palette::night, rgb(0x000000), rgb(0xf6f6fa)},
    {palette::panel, palette::panel, rgb(0x15151c), rgb(0xfffffe)},
    {palette::raised, palette::raised, rgb(0x3a3a48), rgb(0xe2e4f1)},
    {palette::outline, palette::outline, rgb(0xa0a0b4), rgb(0x9298bd)},
    {palette::quiet, palette::quiet, rgb(0xe4e4f0), rgb(0x4a5078)},
    {palette::text, palette::text, palette::white, rgb(0x14162e)},
    {palette::gold, rgb(0xf5e645), rgb(0xffee00), rgb(0x855a00)},
    {palette::orange, rgb(0xffc285), rgb(0xffb84d), rgb(0xa34400)},
    {palette::coral, rgb(0xf06400), rgb(0xff6b6b), rgb(0xc4123a)},
    {palette::magenta, rgb(0xffa040), rgb(0xff9cf5), rgb(0xa8169a)},
    {palette::orchid, rgb(0xe8d4ff), rgb(0xe9c0ff), rgb(0x7d35b8)},
    {palette::violet, rgb(0x7f8cff), rgb(0xc4b8ff), rgb(0x5236d6)},
    {palette::blue, rgb(0x1f4fe0), rgb(0x4d79ff), rgb(0x1f3fe0)},
    {palette::cyan, rgb(0x9fdcff), rgb(0x70f0ff), rgb(0x006799)},
    {palette::mint, rgb(0x45aaff), rgb(0x5cffb0), rgb(0x006e4b)},
    {palette::white, palette::white, palette::white, rgb(0x05060f)},
    {palette::cream, palette::cream, palette::cream, rgb(0x6b5a40)},
});

}  // namespace

const Style& style() { return current; }
void set_style(Style chosen) { current = chosen; }

Colour themed(Colour colour) {
  if (current.theme == Theme::neon) return colour;
  for (const auto& row : substitutes) {
    if (row[0] != Colour{colour.red, colour.green, colour.blue}) continue;
    const Colour other = row[std::to_underlying(current.theme)];
    return {other.red, other.green, other.blue, colour.alpha};
  }
  return colour;
}

Colour blend(Colour from, Colour to, float share) {
  from = themed(from);
  to = themed(to);
  const auto channel = [share](float a, float b) { return static_cast<std::uint8_t>(a + (b - a) * share); };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
          channel(from.alpha, to.alpha)};
}

std::string css_colour(Colour colour) {
  const auto [red, green, blue, alpha] = themed(colour);
  return format("rgb({},{},{})", {red, green, blue});
}

}  // namespace gridcade::view
