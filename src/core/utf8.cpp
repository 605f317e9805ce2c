#include "core/utf8.hpp"

#include <utf8/unchecked.h>

#include <iterator>

namespace gridcade {
namespace {

bool is_control(char32_t character) {
  const bool sets_direction =
      (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
  return character < U' ' || (character >= 0x7F && character < 0xA0) || sets_direction;
}

}  // namespace

bool is_utf8(std::string_view bytes) { return utf8::is_valid(bytes.begin(), bytes.end()); }

void append_utf8(std::string& text, char32_t character) {
  utf8::unchecked::append(character, std::back_inserter(text));
}

std::optional<char32_t> take_character(std::string_view& text) {
  constexpr std::size_t longest_character = 4;
  const std::string_view start = text.substr(0, longest_character);
  const bool is_ascii = static_cast<unsigned char>(start.front()) < 0x80;
  if (!is_ascii && utf8::find_invalid(start.begin(), start.end()) == start.begin()) {
    text.remove_prefix(1);
    return std::nullopt;
  }
  std::string_view::iterator next = start.begin();
  const char32_t character = utf8::unchecked::next(next);
  text.remove_prefix(static_cast<std::size_t>(next - start.begin()));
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
