#include "formats/escapes.hpp"

#include <charconv>
#include <utility>

#include "formats/text.hpp"

namespace gridcade {
namespace {

std::optional<char> take_hexadecimal(std::string_view& text) {
  std::uint64_t byte = 0;
  const std::string_view digits = text.substr(0, 2);
  const char* const end = std::to_address(digits.end());
  if (digits.size() < 2 || std::from_chars(std::to_address(digits.begin()), end, byte, 16).ptr != end)
    return std::nullopt;
  text.remove_prefix(2);
  return static_cast<char>(byte);
}

}  // namespace

bool is_url_safe(char letter) {
  const auto symbol = static_cast<unsigned char>(letter);
  return (symbol < 0x80 && is_letter(symbol)) || is_digit(symbol) || letter == '-' || letter == '_';
}

bool skip(std::string_view& text, std::string_view start) {
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return true;
}

char take_unescaped(std::string_view& text) {
  if (skip(text, "%")) {
    while (skip(text, "25")) continue;  // each redirection escapes it again
    return take_hexadecimal(text).value_or('%');
  }
  if (const std::size_t end = text.substr(0, 6).find(';'); end != std::string_view::npos && text.starts_with("&#")) {
    std::string_view number = std::exchange(text, text.substr(end + 1)).substr(2, end - 2);
    return skip(number, "x") ? take_hexadecimal(number).value_or('&')
                             : static_cast<char>(parse_number(number, 1, 127).value_or('&'));
  }
  if (text.starts_with("\\_") || text.starts_with("\\-")) text.remove_prefix(1);
  return text.empty() ? '\0' : std::exchange(text, text.substr(1)).front();
}

std::string percent_encoded(std::string_view text) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string encoded;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    encoded += is_url_safe(letter) ? std::string{letter} : std::string{'%', digits[byte / 16], digits[byte % 16]};
  }
  return encoded;
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  while (!text.empty())
    decoded += skip(text, "%") ? take_hexadecimal(text).value_or('%') : std::exchange(text, text.substr(1)).front();
  return decoded;
}

}  // namespace gridcade
