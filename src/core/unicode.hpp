// The functions that need Unicode's tables. The page asks the browser (platform/), and any other program utf8proc
// (native/).
#pragma once

#include <string>
#include <string_view>

namespace gridcade {

/// With each accent joined to its letter: the form NFC. The text must be UTF-8.
std::string composed(std::string_view text);
char32_t lower_case(char32_t character);

}  // namespace gridcade
