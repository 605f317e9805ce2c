#include "formats/text.hpp"

#include <algorithm>
#include <charconv>

#include "core/utf8.hpp"
#include "formats/limits.hpp"

namespace gridcade {
namespace {

/// Bytes 128 to 255 of Windows-1250. Windows-1252 agrees with it on every symbol that a format uses.
constexpr std::u16string_view windows_1250 =
    u"€\uFFFD‚\uFFFD„…†‡\uFFFD‰Š‹ŚŤŽŹ\uFFFD‘’“”•–—\uFFFD™š›śťžź"
    u"\u00A0ˇ˘Ł¤Ą¦§¨©Ş«¬\u00AD®Ż°±˛ł´µ¶·¸ąş»Ľ˝ľż"
    u"ŔÁÂĂÄĹĆÇČÉĘËĚÍÎĎĐŃŇÓÔŐÖ×ŘŮÚŰÜÝŢß"
    u"ŕáâăäĺćçčéęëěíîďđńňóôőö÷řůúűüýţ˙";
static_assert(windows_1250.size() == 128);

std::string from_windows_1250(std::string_view bytes) {
  std::string text;
  for (const char letter : bytes) {
    const auto byte = static_cast<unsigned char>(letter);
    append_utf8(text, byte < 128 ? byte : windows_1250[byte - 128U]);
  }
  return text;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit_at = [&](std::size_t index) -> char32_t {
    const auto byte = [&](bool second) { return static_cast<unsigned char>(bytes[index + (second ? 1 : 0)]); };
    return index + 1 < bytes.size() ? byte(!big_endian) * 256U + byte(big_endian) : replacement_character;
  };
  std::string text;
  for (std::size_t index = 0; index < bytes.size(); index += 2) {
    char32_t character = unit_at(index);
    if ((character & 0xFC00U) == 0xD800 && (unit_at(index + 2) & 0xFC00U) == 0xDC00) {
      index += 2;
      character = 0x10000 + ((character & 0x3FFU) << 10U) + (unit_at(index) & 0x3FFU);
    } else if ((character & 0xF800U) == 0xD800) {
      character = replacement_character;
    }
    append_utf8(text, character);
  }
  return text;
}

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    if (!take_character(bytes)) return false;
  }
  return true;
}

std::string to_utf8(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes.substr(2), /*big_endian=*/false);
  if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), /*big_endian=*/true);
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  return is_utf8(bytes) ? std::string(bytes) : from_windows_1250(bytes);
}

char32_t as_typed(char32_t character) {
  if (character == U'\u00A0' || character == U'\u202F' || (character >= U'\u2000' && character <= U'\u200A')) {
    return U' ';
  }
  if (character == U'−' || (character >= U'\u2010' && character <= U'—')) return U'-';
  return character == U'×' ? U'x' : character;
}

char32_t take_symbol(std::string_view& text) { return as_typed(take_character(text).value_or(replacement_character)); }

bool is_blank(char32_t symbol) { return symbol == U' ' || symbol == U'\t'; }

std::string_view without_trailing_blanks(std::string_view line) {
  std::size_t length = 0;
  for (std::string_view rest = line; !rest.empty();) {
    if (!is_blank(take_symbol(rest))) length = line.size() - rest.size();
  }
  return line.substr(0, length);
}

std::unexpected<Diagnostics> refuse_whole_file(std::string message) {
  return std::unexpected(Diagnostics{.errors = {{.place = {}, .message = std::move(message)}}});
}

}  // namespace

std::expected<std::string, Diagnostics> decode_text(std::string_view bytes, std::size_t byte_limit) {
  if (bytes.size() > byte_limit) {
    return refuse_whole_file(translate("The file is over the limit of {} MB. Check that it is the right file.",
                                       {byte_limit / limits::megabyte}));
  }
  std::string text = to_utf8(bytes);
  if (text.contains('\0')) {
    return refuse_whole_file(translate("This is not a text file. Save it as plain text (UTF-8) and try again."));
  }
  return text;
}

std::optional<Line> LineReader::next() {
  while (!rest_.empty()) {
    const std::size_t length = std::min(rest_.find_first_of("\r\n"), rest_.size());
    const std::string_view text = without_trailing_blanks(rest_.substr(0, length));
    rest_.remove_prefix(length);
    cut_short_ = rest_.empty();
    if (rest_.starts_with('\r')) rest_.remove_prefix(1);
    if (rest_.starts_with('\n')) rest_.remove_prefix(1);
    ++number_;
    if (!text.empty()) return Line{number_, text};
  }
  return std::nullopt;
}

std::string fenced(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    result.append("|").append(line) += '\n';
  }
  return result;
}

std::optional<std::string_view> unfenced(const Line& line) {
  const std::size_t fence = line.text.find_first_not_of(" \t");
  if (fence == std::string_view::npos || line.text[fence] != '|') return std::nullopt;
  return line.text.substr(fence + 1);
}

std::vector<Symbol> symbols_of(const Line& line) {
  std::vector<Symbol> symbols;
  int column = 0;
  for (std::string_view rest = line.text; !rest.empty();) {
    const Symbol symbol{take_symbol(rest), ++column};
    if (symbol.value == U'…') {
      symbols.insert(symbols.end(), 3, {U'.', column});
    } else {
      symbols.push_back(symbol);
    }
  }
  return symbols;
}

std::vector<Word> words_of(const Line& line, std::size_t most) {
  std::vector<Word> words;
  bool in_word = false;
  int column = 0;
  for (std::string_view rest = line.text; !rest.empty();) {
    const char32_t symbol = take_symbol(rest);
    ++column;
    const bool separates = is_blank(symbol) || symbol == U',' || symbol == U';';
    if (!separates && !in_word) {
      if (words.size() == most) break;
      words.push_back({.text = {}, .column = column});
    }
    in_word = !separates;
    if (in_word) append_utf8(words.back().text, to_lower(symbol));
  }
  return words;
}

std::optional<std::int64_t> parse_number(std::string_view text, std::int64_t least, std::int64_t most) {
  std::int64_t number = 0;
  const char* const last = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), last, number);
  if (error != std::errc() || stop != last || number < least || number > most) return std::nullopt;
  return number;
}

}  // namespace gridcade
