#include "core/message.hpp"

#include <algorithm>

namespace gridcade {
namespace {

// The language is the user's, and so the whole program's.
struct {
  std::string_view lines;
  void (*report_missing)(const char* english) = nullptr;
} phrasebook;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

/// As scripts/phrasebook.mjs writes it: a line break, and 30 bits of the FNV-1a hash in five characters.
std::string phrase_key(std::string_view english) {
  std::uint32_t hash = 2'166'136'261U;
  for (const char letter : english) hash = (hash ^ static_cast<unsigned char>(letter)) * 16'777'619U;
  std::string key = "\n";
  for (; key.size() <= 5; hash >>= 6U) key += static_cast<char>('0' + (hash & 63U));
  return key;
}

std::string_view look_up(const char* english) {
  if (phrasebook.lines.empty()) return english;
  const std::string key = phrase_key(english);
  if (const std::size_t found = phrasebook.lines.find(key); found != std::string_view::npos) {
    const std::string_view rest = phrasebook.lines.substr(found + key.size());
    return rest.substr(0, rest.find('\n'));
  }
  if (*english != '\0' && phrasebook.report_missing != nullptr) phrasebook.report_missing(english);
  return english;
}

/// English has forms for one and for any other number; Czech for one, for two to four, and for any other.
std::string_view form_for(std::int64_t count, std::string_view forms) {
  const bool is_few = count >= 2 && count <= 4;
  for (int skipped = count == 1 ? 0 : 2 - static_cast<int>(is_few); skipped > 0; --skipped) {
    forms.remove_prefix(forms.find('|') + 1);  // nothing, once the last form is reached
  }
  return forms.substr(0, forms.find('|'));
}

}  // namespace

void use_phrasebook(std::string_view lines) { phrasebook.lines = lines; }

void on_missing_translation(void (*report)(const char* english)) { phrasebook.report_missing = report; }

Insert Insert::grouped(std::int64_t number) {
  Insert insert(number);
  const std::size_t sign = number < 0 ? 1 : 0;
  for (std::size_t end = insert.text_.size(); end > sign + 3;) insert.text_.insert(end -= 3, "\u00a0");
  return insert;
}

std::string format(std::string_view pattern, std::initializer_list<Insert> inserts) {
  std::string text;
  const Insert* next = inserts.begin();
  for (std::size_t open = 0; (open = pattern.find('{')) != std::string_view::npos;) {
    const std::size_t close = pattern.find('}', open);
    const std::string_view forms = pattern.substr(open + 1, close - open - 1);
    if (next == (forms.empty() ? inserts.end() : inserts.begin())) break;
    text.append(pattern.substr(0, open)).append(forms.empty() ? next++->text() : form_for(next[-1].count(), forms));
    pattern.remove_prefix(close + 1);
  }
  return text.append(pattern);
}

std::string translate(const char* english, std::initializer_list<Insert> inserts) {
  return format(look_up(english), inserts);
}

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
