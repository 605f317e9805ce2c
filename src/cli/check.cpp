#include "cli/check.hpp"

#include <algorithm>

#include "catalog/catalog.hpp"
#include "cli/content.hpp"
#include "core/utf8.hpp"

namespace gridcade::cli {
namespace {

/// `"rows":3,"cols":5` becomes `rows 3, cols 5`.
std::string as_prose(std::string_view members) {
  std::string prose;
  for (const char letter : members) {
    if (letter != '"' && letter != ':') prose += letter;
    if (letter == ',' || letter == ':') prose += ' ';
  }
  return prose;
}

/// Returns whether the map was accepted.
bool check_file(const std::string& path, bool as_json) {
  const Reading<FoundMap> found = load_map(path);
  const Reading<OpenedMap> map = open_found_map(found, all_kinds());
  const ToolParts* const parts = map ? entry_of(*map->value.kind).parts : nullptr;
  Diagnostics diagnostics = diagnostics_of(map);
  if (parts != nullptr && parts->warnings_for != nullptr)
    diagnostics = together(*found, {.warnings = parts->warnings_for(found->value.text)});
  print_diagnostics(path, diagnostics);

  JsonWriter json;
  if (as_json) {
    json.begin_object().text("file", printable(path)).boolean("ok", map.has_value());
    const GameKind* const kind = found ? kind_of_map(found->value.text, all_kinds()) : nullptr;
    if (kind != nullptr) {
      json.text("game", kind->name);
    } else {
      json.null("game");
    }
  }
  if (parts != nullptr) parts->describe_map(map->value.start, json);
  if (as_json) {
    write_diagnostics(diagnostics, json);
    print_line(json.end_object().result());
  } else {
    print_line(printable(path) +
               (map ? format(": ok, {}, {}", {map->value.kind->name, as_prose(json.result())}) : ": refused"));
  }
  return map.has_value();
}

}  // namespace

Exit check(const CheckRequest& request) {
  bool all_fine = true;
  for (const std::string& path : files_under(request.paths)) all_fine = check_file(path, request.json) && all_fine;
  return all_fine ? Exit::fine : Exit::refused;
}

}  // namespace gridcade::cli
