#include "cli/check.hpp"

#include <algorithm>

#include "catalog/catalog.hpp"
#include "core/utf8.hpp"
#include "formats/limits.hpp"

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
  const auto bytes = load(path, limits::map_bytes);
  const Reading<OpenedMap> map = bytes ? open_map(*bytes, all_kinds()) : std::unexpected(bytes.error());
  const ToolParts* const parts = map ? entry_of(*map->value.kind).parts : nullptr;
  Diagnostics diagnostics = diagnostics_of(map);
  if (parts != nullptr && parts->warnings_for != nullptr) diagnostics.warnings = parts->warnings_for(*bytes);
  print_diagnostics(path, diagnostics);

  JsonWriter json;
  if (as_json) {
    json.begin_object().text("file", printable(path)).boolean("ok", map.has_value());
    const GameKind* const kind = bytes ? kind_of_map(*bytes, all_kinds()) : nullptr;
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
