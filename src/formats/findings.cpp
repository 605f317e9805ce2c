#include "formats/findings.hpp"

#include <algorithm>
#include <vector>

#include "core/utf8.hpp"

namespace gridcade {
namespace {

constexpr std::size_t most_listed = 20;
constexpr int excerpt_width = 60;
constexpr Phrase cut_off_message =
    N_("The file is cut off here. It plays up to its last whole line, but is not verified. Get a fresh copy to see the "
       "rest.");

/// `count` characters from the one at `first`, counted from 0, with `…` where the text was cut.
std::string cut(std::string_view text, int first, int count) {
  for (int skipped = 0; skipped < first && !text.empty(); ++skipped) take_character(text);
  std::string_view rest = text;
  for (int taken = 0; taken < count && !rest.empty(); ++taken) take_character(rest);
  return (first > 0 ? "…" : "") + printable(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "…");
}

/// Keeps the list in the order of the file.
void add(std::vector<Diagnostic>& list, const Line& line, int column, std::string message) {
  if (list.size() >= most_listed) return;
  list.insert(std::ranges::upper_bound(list, FilePlace{line.number, column}, {}, &Diagnostic::place),
              diagnostic_at(line, column, std::move(message)));
}

}  // namespace

Diagnostic diagnostic_at(const Line& line, int column, std::string message) {
  const int first = column > excerpt_width ? column - excerpt_width / 2 : 0;
  return {{line.number, column},
          std::move(message),
          cut(line.text, first, excerpt_width),
          column - first + (first > 0 ? 1 : 0)};
}

std::unexpected<Diagnostics> refusal_at(const Line& line, std::string message) {
  return std::unexpected(Diagnostics{.errors = {diagnostic_at(line, 1, std::move(message))}});
}

std::string quote(std::string_view text) { return "'" + cut(text, 0, 20) + "'"; }

std::string quote(char32_t symbol) {
  if (symbol == U'\t') return translate("a tab");
  std::string text;
  append_utf8(text, symbol);
  return quote(text);
}

void Findings::error(const Line& line, int column, std::string message) {
  add(found_.errors, line, column, std::move(message));
}

void Findings::warning(const Line& line, int column, std::string message) {
  add(found_.warnings, line, column, std::move(message));
}

void Findings::cut_off(const Line& line) {
  if (found_.warnings.size() >= most_listed) found_.warnings.pop_back();
  warning(line, 1, translate(cut_off_message));
}

bool Findings::was_cut_off() const {
  return std::ranges::contains(found_.warnings, translate(cut_off_message), &Diagnostic::message);
}

bool Findings::is_full() const { return found_.errors.size() >= most_listed; }

}  // namespace gridcade
