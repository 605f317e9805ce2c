// A text as somebody has brought it, perhaps out of an e-mail or a chat, while its content is being found.
// What is inside a replay, a link, an export or the database never comes this way, so it is read as it always was.
#pragma once

#include <functional>
#include <span>

#include "formats/findings.hpp"

namespace gridcade {

/// What is left out becomes blank, so that the readers' messages have the line numbers of the file.
class BroughtText {
 public:
  /// It takes off quoting, code fences and page breaks.
  explicit BroughtText(std::string text);

  [[nodiscard]] std::string_view text() const { return text_; }
  /// They are valid until `rewrite`.
  [[nodiscard]] std::vector<Line> lines() const;

  /// These take parts of this text.
  void blank(std::string_view part);
  /// Leaves out the lines before the one and after the other, and says so.
  void keep_only(const Line& first, const Line& last);
  /// Gives each line that is not blank the text that the function returns.
  void rewrite(const std::function<std::string(const Line&)>& text_for);

  Findings& findings() { return findings_; }
  /// It can be called once.
  Reading<std::string> finish() { return findings_.conclude(std::move(text_)); }

 private:
  std::span<char> letters_of(std::string_view part);
  void take_off_markup();
  void leave_out(std::string_view part, int lines_before);

  std::string text_;
  Findings findings_;
};

/// Such as `#NAME?` or `#NÁZEV?`, which is what a spreadsheet makes of a cell that it takes for a formula.
bool is_error_cell(std::string_view cell);
std::string describe_error_cell(std::string_view cell);

/// The length of a line's start, if that is this number with a separator after it. Otherwise it is 0.
std::size_t length_of_row_number(const Line& line, int number);

/// The longest run of at least so many lines that are numbered from 0 or 1 loses its numbers, with a warning.
void take_off_row_numbers(BroughtText& brought, std::size_t fewest_rows);

}  // namespace gridcade
