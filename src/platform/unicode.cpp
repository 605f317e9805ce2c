#include "core/unicode.hpp"

#include "platform/page_text.hpp"

// Defined in web/imports.js.
extern "C" {
char* text_composed(const char* text);
char32_t text_lower_case(char32_t character);
}

namespace gridcade {

std::string composed(std::string_view text) {
  return platform::take_text(text_composed(std::string(text).c_str())).value_or("");
}

char32_t lower_case(char32_t character) { return text_lower_case(character); }

}  // namespace gridcade
