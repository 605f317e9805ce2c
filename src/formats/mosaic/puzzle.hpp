// A Mathmosaic puzzle as text.
#pragma once

#include "core/diagnostics.hpp"
#include "core/message.hpp"
#include "games/mosaic/puzzle.hpp"

namespace gridcade {

/// Whether a text is meant as one, even if it lacks its first line.
bool is_puzzle(std::string_view text);
Reading<mosaic::Puzzle> read_puzzle(std::string_view text);
/// In its clean form.
std::string write_puzzle(const mosaic::Puzzle& puzzle);

}  // namespace gridcade
