// Finds Mathmosaic's files in a text: a tile list, which may come from a spreadsheet, or a puzzle.
#pragma once

#include "formats/finding/brought_text.hpp"

namespace gridcade {

/// Returns whether there is one. If not, the text may have lost its row numbers.
bool extract_tile_list(BroughtText& brought);

/// The text must be one that `is_puzzle`.
void extract_puzzle(BroughtText& brought);

}  // namespace gridcade
