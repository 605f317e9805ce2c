// A fixed Mathmosaic deal: one tile a line, as in `6 - 2 9 + _`.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "formats/findings.hpp"
#include "games/mosaic/tile.hpp"

namespace gridcade {

/// The rest of a line, from that column on.
mosaic::Tile read_tile(const Line& line, int column, Findings& findings);

enum class TileLikeness : std::uint8_t { tile, tile_with_a_slip, other };
TileLikeness likeness_of(const Line& line);

Reading<std::vector<mosaic::Tile>> read_tile_list(std::string_view file);
/// In its clean form.
std::string write_tile_list(std::span<const mosaic::Tile> tiles);
/// How much of a text speaks for its being a tile list.
int tile_list_evidence(std::string_view text);

}  // namespace gridcade
