// PacMan's and Rush's music.
#pragma once

#include "games/arcade/rush/state.hpp"
#include "view/sound.hpp"

namespace gridcade::view {

std::string_view pacman_song();
std::string_view rush_song();

/// It drives while a ghost gives chase, and bubbles while the ghosts are frightened.
Music music_of(const arcade::State& state);
/// It gains a layer as the combo and the train grow, and its tune swells for the last minute.
Music music_of(const arcade::Rush& state);

}  // namespace gridcade::view
