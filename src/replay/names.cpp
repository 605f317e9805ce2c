#include "replay/names.hpp"

#include "core/unicode.hpp"
#include "core/utf8.hpp"
#include "formats/limits.hpp"

namespace gridcade {

std::expected<std::string, std::string> clean_name(std::string_view typed) {
  const std::string safe = printable(typed);
  std::string_view name = first_line_of(safe).text;
  for (const Symbol& symbol : symbols_of({1, name})) {
    if (symbol.value != U' ') break;
    take_character(name);
  }
  int letters = 0;
  for (std::string_view rest = name; !rest.empty(); ++letters) take_character(rest);
  if (letters <= limits::title_letters) return std::string(name);
  return std::unexpected(translate("A name or a title may have at most {0} characters.", {limits::title_letters}));
}

std::string name_key(std::string_view name) {
  const std::string whole = composed(name);
  std::string key;
  bool is_after_space = false;
  for (const Symbol& symbol : symbols_of({1, whole})) {
    if (symbol.value != U' ' && is_after_space && !key.empty()) key += ' ';
    is_after_space = symbol.value == U' ';
    if (!is_after_space) append_utf8(key, lower_case(symbol.value));
  }
  return key;
}

std::optional<std::string> text_after(std::string_view word, const Line& line) {
  const std::vector<Word> words = words_of(line, 1);
  if (words.empty() || words[0].text != word) return std::nullopt;
  std::string_view rest = line.text;
  for (int column = 1; column < words[0].column; ++column) take_character(rest);
  const auto text = clean_name(rest.substr(word.size()));
  return text ? std::optional(*text) : std::nullopt;
}

std::string file_named_after(std::string_view users_text, std::string_view ending) {
  std::string name = "gridcade-";
  for (const char letter : users_text) name += std::string_view("/\\:*?\"<>|").contains(letter) ? '_' : letter;
  return name.append(ending);
}

}  // namespace gridcade
