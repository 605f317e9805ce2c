#include "core/diagnostics.hpp"

namespace gridcade {

std::unexpected<Diagnostics> refusal_of_file(std::string message) {
  return std::unexpected(Diagnostics{.errors = {{.place = {}, .message = std::move(message)}}});
}

void write_diagnostics(const Diagnostics& diagnostics, JsonWriter& json) {
  for (const std::vector<Diagnostic>* list : {&diagnostics.warnings, &diagnostics.errors}) {
    json.begin_list(list == &diagnostics.errors ? "errors" : "warnings");
    for (const Diagnostic& each : *list) {
      json.begin_object().number("line", each.place.line).number("column", each.place.column);
      json.text("message", each.message).end_object();
    }
    json.end_list();
  }
}

}  // namespace gridcade
