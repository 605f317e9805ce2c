#include "formats/finding/brought_text.hpp"

#include <algorithm>

#include "formats/escapes.hpp"

namespace gridcade {
namespace {

std::string_view run_of(std::string_view letters, std::string_view text) {
  return text.substr(0, text.find_first_not_of(letters));
}

/// With the name of a language, where that follows it. A chat may also start the content on the fence's own line.
std::string_view opening_fence_of(std::string_view line) {
  if (!line.starts_with("```") && !line.starts_with("~~~")) return {};
  const std::string_view fence = run_of("`~", line);
  return line.find_first_not_of("abcdefghijklmnopqrstuvwxyz", fence.size()) == std::string_view::npos ? line : fence;
}

/// No reader minds a comment, or a spreadsheet's empty row.
bool is_worth_mentioning(const Line& line) {
  return !line.unindented().starts_with('#') && line.text.find_first_not_of(" \t,;\"") != std::string_view::npos;
}

}  // namespace

BroughtText::BroughtText(std::string text) : text_(std::move(text)) {
  // A form feed, and the mark with which DOS ends a file.
  std::ranges::replace_if(text_, [](char letter) { return letter == '\f' || letter == '\x1A'; }, ' ');
  if (text_.contains('>') || text_.contains("```") || text_.contains("~~~")) take_off_markup();
}

void BroughtText::take_off_markup() {
  bool has_quoting = false;
  bool has_fence = false;
  for (LineReader reader(text_); const std::optional<Line> line = reader.next();) {
    const std::string_view quoting = run_of("> \t", line->text);
    const std::string_view rest = line->text.substr(quoting.size());
    const std::string_view opening = opening_fence_of(rest);
    const std::string_view closing = rest.ends_with("```") ? rest.substr(rest.find_last_not_of('`') + 1) : "";
    if (quoting.contains('>') && !std::exchange(has_quoting, true))
      findings_.warning(*line, 1, translate("The quoting marks (>) are left out."));
    if (!(opening.empty() && closing.empty()) && !std::exchange(has_fence, true))
      findings_.warning(*line, 1, translate("The marks around the code are left out."));
    for (const std::string_view mark : {quoting.contains('>') ? quoting : "", opening, closing}) blank(mark);
    // A fence on a board's first row must not push that row to the right.
    const std::span letters = letters_of(rest);
    std::ranges::rotate(letters, letters.begin() + std::ssize(opening));
  }
}

std::vector<Line> BroughtText::lines() const {
  std::vector<Line> all;
  for (LineReader reader(text_); const std::optional<Line> line = reader.next();) all.push_back(*line);
  return all;
}

std::span<char> BroughtText::letters_of(std::string_view part) {
  if (part.empty()) return {};
  return std::span(text_).subspan(static_cast<std::size_t>(part.data() - text_.data()), part.size());
}

void BroughtText::blank(std::string_view part) {
  std::ranges::replace_if(letters_of(part), [](char letter) { return letter != '\r' && letter != '\n'; }, ' ');
}

void BroughtText::keep_only(const Line& first, const Line& last) {
  leave_out(text().substr(0, static_cast<std::size_t>(first.text.data() - text_.data())), 0);
  leave_out(text().substr(static_cast<std::size_t>(last.text.data() - text_.data()) + last.text.size()),
            last.number - 1);
}

void BroughtText::leave_out(std::string_view part, int lines_before) {
  Line first;
  int count = 0;
  for (LineReader reader(part); const std::optional<Line> line = reader.next();) {
    if (is_worth_mentioning(*line) && ++count == 1) first = {lines_before + line->number, line->text};
  }
  if (count == 1) findings_.warning(first, 1, translate("The line {0} is left out.", {quote(first.unindented())}));
  if (count > 1) {
    findings_.warning(first, 1,
                      translate_plural("{0} line is left out, from {1} on.", "{0} lines are left out, from {1} on.",
                                       count, {count, quote(first.unindented())}));
  }
  blank(part);
}

void BroughtText::rewrite(const std::function<std::string(const Line&)>& text_for) {
  std::string text;
  for (int number = 1; const Line& line : lines()) {
    text.append(static_cast<std::size_t>(line.number - std::exchange(number, line.number)), '\n');
    text += text_for(line);
  }
  text_ = text + '\n';
}

bool is_error_cell(std::string_view cell) {
  const bool is_marked = cell.ends_with('?') || cell.ends_with('!') || cell == "#N/A";
  return (cell.starts_with('#') && is_marked && !cell.contains(' ')) || cell.starts_with("Err:");
}

std::string describe_error_cell(std::string_view cell) {
  return translate(
      "The spreadsheet has put the error {0} in a cell. Format its cells as text, and type that one again.",
      {quote(cell)});
}

std::size_t length_of_row_number(const Line& line, int number) {
  std::string_view rest = line.unindented();
  if (!skip(rest, std::to_string(number))) return 0;
  for (const std::string_view separator : {". ", ") ", ": ", " | ", ")", ":", "|", ";", ",", "\t", " "}) {
    if (skip(rest, separator)) return line.text.size() - rest.size();
  }
  return 0;
}

void take_off_row_numbers(BroughtText& brought, std::size_t fewest_rows) {
  const std::vector<Line> lines = brought.lines();
  std::span<const Line> longest;
  int first_number = 0;
  for (std::size_t first = 0; first < lines.size(); ++first) {
    const int number = length_of_row_number(lines[first], 0) > 0 ? 0 : 1;
    std::size_t count = 0;
    while (first + count < lines.size() &&
           length_of_row_number(lines[first + count], number + static_cast<int>(count)) > 0)
      ++count;
    if (count <= longest.size()) continue;
    longest = std::span(lines).subspan(first, count);
    first_number = number;
  }
  if (longest.size() < fewest_rows) return;
  brought.findings().warning(longest.front(), 1, translate("The row numbers are left out."));
  // They become one indentation, although 9 is shorter than 10.
  const std::size_t indent = length_of_row_number(longest.back(), first_number + static_cast<int>(longest.size()) - 1);
  brought.rewrite([&, number = first_number](const Line& line) mutable {
    if (line.number < longest.front().number || line.number > longest.back().number) return std::string(line.text);
    return std::string(indent, ' ').append(line.text.substr(length_of_row_number(line, number++)));
  });
}

}  // namespace gridcade
