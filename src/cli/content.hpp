// Loads a file and finds what is wanted in it, which may be behind a link.
#pragma once

#include "formats/finding/maps.hpp"

namespace gridcade::cli {

/// A map, a tile list or a puzzle.
Reading<FoundMap> load_map(const std::string& path);
/// A replay or a position log. Any other text is passed on, for its reader to refuse.
Reading<std::string> load_recording(const std::string& path);

}  // namespace gridcade::cli
