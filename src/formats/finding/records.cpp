#include "formats/finding/records.hpp"

#include <algorithm>

#include "formats/finding/brought_text.hpp"
#include "formats/position_log.hpp"

namespace gridcade {
namespace {

bool starts_with_digit(std::string_view text) { return !text.empty() && is_digit(static_cast<char32_t>(text.front())); }

/// With its version, unless it is the text's first line: an e-mail's subject may well be "Gridcade replay".
std::optional<Record> record_opened_by(const Line& line, bool needs_version) {
  if (!line.unindented().starts_with('G') && !line.unindented().starts_with('g')) return std::nullopt;
  const std::vector<Word> words = words_of(line, 4);
  const bool has_version = words.size() == 3 && starts_with_digit(words[2].text);
  if (words.size() < 2 || words[0].text != "gridcade" || (needs_version && !has_version)) return std::nullopt;
  if (words[1].text == "replay") return Record::replay;
  if (words[1].text == "task") return Record::task;
  return words[1].text == "data" ? std::optional(Record::export_file) : std::nullopt;
}

/// A pupil's answer may quote the task, so a replay comes before any other record.
std::optional<std::pair<Record, Line>> find_opening(std::string_view text) {
  std::optional<std::pair<Record, Line>> found;
  for (LineReader reader(text); const std::optional<Line> line = reader.next();) {
    const std::optional<Record> record = record_opened_by(*line, /*needs_version=*/true);
    if (record && (!found || record == Record::replay)) found = {*record, *line};
    if (record && record != Record::task) break;
  }
  return found;
}

bool is_closing(const Line& line) { return line.unindented() == "end" || line.unindented().starts_with("end "); }

bool looks_like_play(const Line& line) {
  const std::string_view text = line.unindented();
  return starts_with_digit(text) || text.starts_with('|') || text.starts_with("hash ") || text.starts_with("note ") ||
         is_closing(line);
}

/// What goes on straight after the closing line stays, for the reader to refuse. So does a second record.
Line last_line_of(Record record, const Line& opening, std::string_view text) {
  Line last = opening;
  for (LineReader reader(text); const std::optional<Line> line = reader.next();) {
    if (line->number <= opening.number) continue;
    const bool is_next = line->number == last.number + 1;
    // A text that is cut off may end within the first line of the next puzzle's replay.
    const bool is_cut_opening = reader.is_cut_short() && line->text.starts_with('G');
    const bool belongs =
        is_closing(last) ? is_next && (looks_like_play(*line) || is_cut_opening) : is_next || looks_like_play(*line);
    if (belongs || record_opened_by(*line, /*needs_version=*/true) == record) last = *line;
  }
  return last;
}

Line last_line_of_log(std::string_view text) {
  Line last;
  for (LineReader reader(text); const std::optional<Line> line = reader.next();) {
    const std::string_view start = line->unindented().substr(0, 2);
    const bool is_place = !start.empty() &&
                          std::u32string_view(U"SGKsgk").contains(static_cast<char32_t>(start.front())) &&
                          (start.size() == 1 || start.back() == '-' || start.back() == '\xE2');  // or a dash
    if (is_place || line->text.contains("~GAME~") || line->text.contains("~game~")) last = *line;
  }
  return last;
}

bool has_verb(const Line& line, Vocabulary verbs) {
  constexpr std::size_t words_looked_at = 4;
  return std::ranges::any_of(words_of(line, words_looked_at), [&](const Word& word) {
    return std::ranges::any_of(verbs, [&](const Verb* verb) { return verb->name == word.text; });
  });
}

/// A command has only one number before its verb, so these cannot be ticks.
void take_off_command_numbers(BroughtText& brought) {
  LineReader reader(brought.text());
  const Line first = LineReader(reader).next().value_or(Line{});
  int number = length_of_row_number(first, 0) > 0 ? 0 : 1;
  const std::size_t length = length_of_row_number(first, number);
  const std::vector<Word> words = words_of({1, first.text.substr(length)}, 1);
  if (length == 0 || words.empty() || !parse_number(words[0].text, 0, tick_limit)) return;
  brought.findings().warning(first, 1, translate("The row numbers are left out."));
  for (; const std::optional<Line> line = reader.next(); ++number)
    brought.blank(line->text.substr(0, length_of_row_number(*line, number)));
}

}  // namespace

std::optional<Record> record_in(std::string_view text) {
  const std::optional<Record> record = record_opened_by(first_line_of(text), /*needs_version=*/false);
  return !record && is_position_log(text) ? Record::position_log : record;
}

Reading<std::string> find_record(std::string text) {
  BroughtText brought(std::move(text));
  if (const auto opening = find_opening(brought.text())) {
    brought.keep_only(opening->second, last_line_of(opening->first, opening->second, brought.text()));
  } else if (is_position_log(brought.text())) {
    // What stands above its map is that map's title.
    const Line last = last_line_of_log(brought.text());
    if (!last.text.empty()) brought.keep_only({1, brought.text()}, last);
  }
  return brought.finish();
}

Reading<std::string> find_commands(std::string text, Vocabulary verbs) {
  std::ranges::replace(text, '"', ' ');
  BroughtText brought(std::move(text));
  std::optional<Line> first;
  Line last;
  bool has_command = false;
  bool has_text = false;
  for (LineReader reader(brought.text()); const std::optional<Line> line = reader.next();) {
    const std::string_view first_cell = line->text.substr(0, line->text.find_first_of(",;\t"));
    if (first_cell != line->text && is_error_cell(first_cell)) {
      brought.findings().error(*line, 1, describe_error_cell(first_cell));
      return brought.finish();
    }
    if (line->unindented().starts_with('#')) continue;
    has_text = has_text || !words_of(*line, 1).empty();
    has_command = has_command || has_verb(*line, verbs);
    // A line with either half of a command is one with a slip in it.
    if (!starts_with_digit(line->unindented()) && !has_verb(*line, verbs)) continue;
    last = *line;
    if (!first) first = line;
  }
  if (record_in(brought.text())) {
    return refusal_of_file(
        translate("This is a recorded game, and not a list of commands. Check it with: gridcade verify."));
  }
  if (has_text && !has_command && (!first || last.number > first->number + 2)) {
    return refusal_of_file(
        translate("No line here is a command of this game, such as '0 {0}'. Check that it is the right file.",
                  {verbs.front()->name}));
  }
  if (first) brought.keep_only(*first, last);
  take_off_command_numbers(brought);
  return brought.finish();
}

}  // namespace gridcade
