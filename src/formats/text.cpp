#include "formats/text.hpp"

#include <algorithm>
#include <charconv>

#include "core/utf8.hpp"
#include "formats/limits.hpp"

namespace gridcade {
namespace {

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
  line = line.substr(0, line.find_last_not_of(" \t") + 1);
  if (line.empty() || static_cast<unsigned char>(line.back()) < 0x80) return line;
  std::size_t length = 0;
  for (std::string_view rest = line; !rest.empty();) {
    if (!is_blank(take_symbol(rest))) length = line.size() - rest.size();
  }
  return line.substr(0, length);
}

}  // namespace

std::unexpected<Diagnostics> refusal_over_limit(std::size_t byte_limit) {
  return refusal_of_file(translate("The file is over the limit of {0} MB. Check that it is the right file.",
                                   {byte_limit / limits::megabyte}));
}

std::expected<std::string_view, Diagnostics> check_text(std::string_view file, std::size_t byte_limit) {
  if (file.size() > byte_limit) return refusal_over_limit(byte_limit);
  // One byte in 256 of a picture or an archive is zero. A stray one in a long text spoils only its own line.
  if (static_cast<std::size_t>(std::ranges::count(file, '\0')) > file.size() / 1000)
    return refusal_of_file(translate("This is not a text file. Save it as plain text (UTF-8) and try again."));
  return file.substr(file.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

std::optional<Line> LineReader::next() {
  while (!rest_.empty()) {
    const auto is_break = [](char letter) { return letter == '\r' || letter == '\n'; };
    const auto length = static_cast<std::size_t>(std::ranges::find_if(rest_, is_break) - rest_.begin());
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

Line first_line_of(std::string_view text) { return LineReader(text).next().value_or(Line{}); }

std::string fenced(std::string_view text) {
  std::string result;
  while (!text.empty()) result.append("|").append(take_until(text, '\n')) += '\n';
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

std::string first_words(const Line& line, std::size_t most) {
  std::string text;
  for (const Word& word : words_of(line, most)) add_to_list(text, word.text, " ");
  return text;
}

std::optional<std::int64_t> parse_number(std::string_view text, std::int64_t least, std::int64_t most) {
  std::int64_t number = 0;
  const char* const last = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), last, number);
  if (error != std::errc() || stop != last || number < least || number > most) return std::nullopt;
  return number;
}

}  // namespace gridcade
