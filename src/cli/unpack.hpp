// Opens a link, as the page does with the browser's own means.
#pragma once

#include "classroom/links.hpp"

namespace gridcade::cli {

/// As much as can be unpacked, which for a link that was cut short is its beginning.
Reading<std::string> unpack(classroom::FoundLink link);

}  // namespace gridcade::cli
