#include "core/message.hpp"

namespace gridcade {

std::string sentence(const char* pattern, std::initializer_list<Insert> inserts) {
  std::string text;
  std::string_view rest = pattern;
  for (const Insert& insert : inserts) {
    const std::size_t gap = rest.find("{}");
    if (gap == std::string_view::npos) break;
    text.append(rest.substr(0, gap)).append(insert.text());
    rest.remove_prefix(gap + 2);
  }
  return text.append(rest);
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
