#include "view/maze/music.hpp"

#include "embedded/maze_songs.hpp"
#include "view/geometry.hpp"

namespace gridcade::view {

std::string_view maze_song() { return embedded::maze_songs[0]; }

Music music_of(const maze::State& state) {
  constexpr int out_of_earshot = 6;
  if (state.status != Status::playing) return {};
  int nearest = out_of_earshot;
  for (const maze::Ghost& ghost : state.ghosts) {
    const Cell player = state.player.cell;
    nearest = std::min(nearest, std::abs(ghost.cell.row - player.row) + std::abs(ghost.cell.col - player.col));
  }
  const float danger = 1 - ramp(2, out_of_earshot, static_cast<float>(nearest));
  return {maze_song(), {1, 1 - danger / 2, danger, state.keys_left == 0 ? 1.F : 0.F}};
}

}  // namespace gridcade::view
