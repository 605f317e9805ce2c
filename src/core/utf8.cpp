#include "core/utf8.hpp"

#include <array>
#include <bit>
#include <cstddef>

namespace gridcade {
namespace {

/// The first character that needs each number of continuation bytes.
constexpr std::array<char32_t, 4> first_of_length{0, 0x80, 0x800, 0x10000};

bool is_control(char32_t character) {
  const bool sets_direction =
      (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
  return character < U' ' || (character >= 0x7F && character < 0xA0) || sets_direction;
}

}  // namespace

void append_utf8(std::string& text, char32_t character) {
  constexpr std::array<char32_t, 4> lead_bits{0, 0xC0, 0xE0, 0xF0};
  unsigned following = 3;
  while (character < first_of_length[following]) --following;
  text += static_cast<char>(lead_bits[following] | (character >> (6 * following)));
  while (following-- > 0) text += static_cast<char>(0x80U | ((character >> (6 * following)) & 0x3FU));
}

std::optional<char32_t> take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;

  const auto following = static_cast<std::size_t>(std::countl_one(lead) - 1);
  if (following < 1 || following > 3 || following > text.size()) return std::nullopt;
  char32_t character = lead & (0x3FU >> following);
  for (const char letter : text.substr(0, following)) {
    const auto byte = static_cast<unsigned char>(letter);
    if ((byte & 0xC0U) != 0x80) return std::nullopt;
    character = (character << 6U) | (byte & 0x3FU);
  }
  const bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < first_of_length[following] || character > 0x10FFFF || is_surrogate) return std::nullopt;
  text.remove_prefix(following);
  return character;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    char32_t character = take_character(text).value_or(replacement_character);
    if (character == U'\t') character = U' ';
    append_utf8(safe, is_control(character) ? replacement_character : character);
  }
  return safe;
}

}  // namespace gridcade
