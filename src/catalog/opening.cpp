#include "catalog/opening.hpp"

#include <algorithm>

#include "formats/limits.hpp"

namespace gridcade {
namespace {

void quote_as_brought(const FoundMap& map, Diagnostic& diagnostic) {
  diagnostic.place.column += map.indent;
  for (LineReader reader(map.as_brought); const std::optional<Line> line = reader.next();) {
    if (line->number == diagnostic.place.line)
      diagnostic = diagnostic_at(*line, diagnostic.place.column, diagnostic.message);
  }
}

/// Whether more than half of the lines are faulty or left out, so that a list of faults would only mislead.
bool is_mostly_no_map(const FoundMap& map, std::span<const Diagnostic> errors) {
  // An error at a line's start or past its end, such as a missing start or a short row, is about a map of ours.
  const auto is_at_symbol = [](const Diagnostic& error) {
    return error.place.column > 1 && error.excerpt_column <= std::ssize(error.excerpt);
  };
  if (std::ranges::none_of(errors, is_at_symbol)) return false;
  std::size_t left_out = map.lines_brought;
  for (LineReader reader(map.text); left_out > 0 && reader.next();) --left_out;
  // A few rows may well have a slip each.
  return errors.size() > (left_out > 1 ? 1U : 2U) && map.lines_brought > 3 &&
         2 * (errors.size() + left_out) > map.lines_brought;
}

}  // namespace

const GameKind* kind_of_map(std::string_view file, std::span<const GameKind* const> kinds) {
  const auto text = check_text(file, limits::map_bytes);
  const GameKind* likeliest = nullptr;
  int most = 0;
  for (const GameKind* kind : kinds) {
    const int evidence = text ? kind->evidence(*text) : 0;
    if (evidence > most) likeliest = kind;
    most = std::max(most, evidence);
  }
  return likeliest;
}

Reading<OpenedMap> open_map(std::string_view file, std::span<const GameKind* const> kinds) {
  const GameKind* const kind = kind_of_map(file, kinds);
  if (kind == nullptr) {
    const auto text = check_text(file, limits::map_bytes);
    if (!text) return std::unexpected(text.error());
    return refusal_at(first_line_of(*text), no_map_here());
  }
  Setup setup;
  setup.files.emplace_back(file);
  Reading<AnyState> start = kind->start(setup);
  if (!start) return std::unexpected(std::move(start.error()));
  return Accepted{OpenedMap{kind, std::move(start->value)}, std::move(start->warnings)};
}

Diagnostics together(const Accepted<FoundMap>& found, Diagnostics of_reader) {
  auto& [errors, warnings] = of_reader;
  for (std::vector<Diagnostic>* list : {&errors, &warnings}) {
    for (Diagnostic& each : *list) quote_as_brought(found.value, each);
  }
  if (is_mostly_no_map(found.value, errors)) {
    warnings.clear();
    errors.resize(1);
    errors.front().message.insert(0, translate("Most of this file is not a map of ours.") + ' ');
  }
  warnings.insert(warnings.begin(), found.warnings.begin(), found.warnings.end());
  return of_reader;
}

Reading<OpenedMap> open_found_map(const Reading<FoundMap>& found, std::span<const GameKind* const> kinds) {
  if (!found) return std::unexpected(found.error());
  Reading<OpenedMap> map = open_map(found->value.text, kinds);
  Diagnostics all = together(*found, diagnostics_of(map));
  if (!map) return std::unexpected(std::move(all));
  return Accepted{std::move(map->value), std::move(all.warnings)};
}

}  // namespace gridcade
