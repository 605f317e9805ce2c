// Mathmosaic's music.
#pragma once

#include "games/mosaic/rules.hpp"
#include "view/sound.hpp"

namespace gridcade::view {

std::string_view mosaic_song();
/// It has a layer for the tiles, the sums, the charges and the golden vortices, which grows with their number.
Music music_of(const mosaic::State& state);

}  // namespace gridcade::view
