#include "catalog/opening.hpp"

#include <algorithm>

#include "formats/limits.hpp"

namespace gridcade {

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
    Findings findings;
    findings.error(LineReader(*text).next().value_or(Line{}), 1, no_map_here());
    return findings.refusal();
  }
  Setup setup;
  setup.files.emplace_back(file);
  Reading<AnyState> start = kind->start(setup);
  if (!start) return std::unexpected(std::move(start.error()));
  return Accepted{OpenedMap{kind, std::move(start->value)}, std::move(start->warnings)};
}

Diagnostics together(const Accepted<FoundMap>& found, Diagnostics of_reader) {
  for (std::vector<Diagnostic>* list : {&of_reader.errors, &of_reader.warnings}) {
    for (Diagnostic& each : *list) each.place.column += found.value.indent;
  }
  of_reader.warnings.insert(of_reader.warnings.begin(), found.warnings.begin(), found.warnings.end());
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
