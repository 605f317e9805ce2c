// Makes the rows that were found into a map of our own format, or says what else they are.
#pragma once

#include "formats/finding/brought_text.hpp"
#include "formats/finding/rows.hpp"

namespace gridcade {

/// Leaves the map alone in the text, or else adds an error. Returns the columns that it has taken off each row's start.
int extract_grid(const FoundRows& found, BroughtText& brought);

/// Adds an error, if the text has a map whose walls are a symbol that means something else here, or nothing.
void refuse_other_symbols(BroughtText& brought);

}  // namespace gridcade
