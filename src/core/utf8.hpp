// UTF-8, the encoding of all text inside the program.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridcade {

inline constexpr char32_t replacement_character = U'\uFFFD';
inline constexpr std::string_view byte_order_mark = "\uFEFF";

bool is_utf8(std::string_view bytes);
void append_utf8(std::string& text, char32_t character);

/// Removes the first character from a text that is not empty. If that is malformed, it removes one byte.
std::optional<char32_t> take_character(std::string_view& text);

/// A user's text with nothing left in it that a terminal would obey or that would reorder a line.
std::string printable(std::string_view text);

}  // namespace gridcade
