#include "formats/position_log.hpp"

namespace gridcade {

bool is_position_log(std::string_view text) {
  LineReader reader(text);
  return text.contains('~') && find_log_divider(reader);
}

std::optional<Line> find_log_divider(LineReader& reader) {
  while (const std::optional<Line> line = reader.next()) {
    if (!line->text.contains('~')) continue;
    const std::vector<Word> words = words_of(*line, 2);
    if (words.size() == 1 && words.front().text == "~game~") return line;
  }
  return std::nullopt;
}

}  // namespace gridcade
