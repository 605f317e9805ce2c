// The tool's way from a file's bytes to its text. The page has the browser do the same, in web/decoding.js.
#pragma once

#include <string>

namespace gridcade {

/// From UTF-16 with a byte-order mark, from UTF-8, or else from Windows-1250.
std::string to_utf8(std::string bytes);

}  // namespace gridcade
