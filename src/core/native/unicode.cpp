#include "core/unicode.hpp"

#include <utf8proc.h>
#include <cstdlib>
#include <memory>

namespace gridcade {

std::string composed(std::string_view text) {
  const std::string terminated(text);
  // NOLINTBEGIN(*-reinterpret-cast): the library takes and gives unsigned bytes
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> result(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(terminated.c_str())), &std::free);
  return result ? reinterpret_cast<const char*>(result.get()) : terminated;
  // NOLINTEND(*-reinterpret-cast)
}

char32_t lower_case(char32_t character) {
  return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(character)));
}

}  // namespace gridcade
