// From a file's text to lines, symbols and words, however an editor or word processor saved them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostics.hpp"
#include "core/message.hpp"

namespace gridcade {

std::unexpected<Diagnostics> refusal_over_limit(std::size_t byte_limit);
/// A file that has been turned into UTF-8, less its byte-order mark. Refuses what is not text, or is too long.
std::expected<std::string_view, Diagnostics> check_text(std::string_view file, std::size_t byte_limit);

/// A line that is not blank, less its trailing blanks.
struct Line {
  int number = 1;
  std::string_view text;

  [[nodiscard]] std::string_view unindented() const {
    return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
  }
};

/// Hands out the lines of a text, which must outlive them. Blank lines show only as gaps in the numbers.
class LineReader {
 public:
  explicit LineReader(std::string_view text, int lines_before = 0) : rest_(text), number_(lines_before) {}
  std::optional<Line> next();

  [[nodiscard]] int lines_read() const { return number_; }
  /// Whether the text ended in the last line given, with no line break.
  [[nodiscard]] bool is_cut_short() const { return cut_short_; }

 private:
  std::string_view rest_;
  int number_ = 0;
  bool cut_short_ = false;
};

/// An empty one if the text is blank.
Line first_line_of(std::string_view text);

/// A text within a text: each line gets a `|` in front, which also keeps blank lines and indentation.
std::string fenced(std::string_view text);
std::optional<std::string_view> unfenced(const Line& line);

/// A character as it was typed, and its column.
struct Symbol {
  char32_t value = U' ';
  int column = 1;
};

/// Undoes a word processor's help: `…` is three dots again, `×` an x, a dash a hyphen, any space a plain one.
std::vector<Symbol> symbols_of(const Line& line);

struct Word {
  std::string text;
  int column = 1;
};

/// The first `most` runs of symbols between blanks, commas and semicolons, in lower case.
std::vector<Word> words_of(const Line& line, std::size_t most);
/// The same as one text, with single spaces.
std::string first_words(const Line& line, std::size_t most);

/// A whole number in decimal digits, if it lies in the range.
std::optional<std::int64_t> parse_number(std::string_view text, std::int64_t least, std::int64_t most);

constexpr char32_t to_lower(char32_t symbol) { return symbol >= U'A' && symbol <= U'Z' ? symbol + 32 : symbol; }

constexpr bool is_digit(char32_t symbol) { return symbol >= U'0' && symbol <= U'9'; }

/// Latin letters, those with accents too.
constexpr bool is_letter(char32_t symbol) {
  const bool accented = symbol >= U'À' && symbol <= U'ž' && symbol != U'×' && symbol != U'÷';
  return (to_lower(symbol) >= U'a' && to_lower(symbol) <= U'z') || accented;
}

}  // namespace gridcade
