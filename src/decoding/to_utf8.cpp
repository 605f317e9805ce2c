#include "decoding/to_utf8.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <span>

#include "core/utf8.hpp"

namespace gridcade {
namespace {

/// A unit of so many bytes that means nothing in the encoding becomes the replacement character.
std::string convert(std::span<char> bytes, const char* encoding, std::size_t unit) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  std::string text;
  std::array<char, 4096> block{};
  char* next = bytes.data();
  for (std::size_t left = bytes.size(); left > 0;) {
    char* end = block.data();
    std::size_t room = block.size();
    const bool has_stopped = iconv(converter, &next, &left, &end, &room) == std::string::npos && errno != E2BIG;
    text.append(block.data(), end);
    if (!has_stopped) continue;
    append_utf8(text, replacement_character);
    next += std::min(unit, left);
    left -= std::min(unit, left);
  }
  iconv_close(converter);
  return text;
}

}  // namespace

std::string to_utf8(std::string bytes) {
  if (bytes.starts_with("\xFF\xFE")) return convert(std::span(bytes).subspan(2), "UTF-16LE", 2);
  if (bytes.starts_with("\xFE\xFF")) return convert(std::span(bytes).subspan(2), "UTF-16BE", 2);
  if (bytes.starts_with(byte_order_mark)) bytes.erase(0, byte_order_mark.size());
  if (is_utf8(bytes)) return bytes;
  return convert(bytes, "WINDOWS-1250", 1);
}

}  // namespace gridcade
