// Finds a map, a tile list or a puzzle in a text that somebody has brought, or says what the text is instead.
#pragma once

#include "core/diagnostics.hpp"
#include "core/message.hpp"

namespace gridcade {

struct FoundMap {
  /// For the readers. Its lines have the numbers that they have in the file.
  std::string text = {};
  /// The columns that have been taken off the start of each row.
  int indent = 0;
  /// Where symbols may have been rewritten, the text before that, for quoting.
  std::string as_brought = {};
  /// Those that are not blank, the ones left out included.
  std::size_t lines_brought = 0;
};

/// The refusal of a text that is none of them.
std::string no_map_here();

/// The warnings say what was left out. A refusal has one error.
Reading<FoundMap> find_map(std::string text);

}  // namespace gridcade
