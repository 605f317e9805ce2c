// Key Maze's music.
#pragma once

#include "games/maze/state.hpp"
#include "view/sound.hpp"

namespace gridcade::view {

std::string_view maze_song();
/// A heartbeat rises as a ghost comes near, and the open door adds a layer.
Music music_of(const maze::State& state);

}  // namespace gridcade::view
