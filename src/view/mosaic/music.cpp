#include "view/mosaic/music.hpp"

#include "embedded/mosaic_songs.hpp"
#include "view/geometry.hpp"

namespace gridcade::view {

std::string_view mosaic_song() { return embedded::mosaic_songs[0]; }

Music music_of(const mosaic::State& state) {
  if (state.status == Status::ready) return {};
  const mosaic::Tally tally = tally_of(state.board);
  const auto charges =
      std::ranges::count_if(mosaic::all_vertices, [&](mosaic::VertexId at) { return state.board.charge(at) > 0; });
  const auto level = [](auto count, float full) {
    return count > 0 ? mix(0.5F, 1.F, ramp(0, full, static_cast<float>(count))) : 0;
  };
  return {mosaic_song(), {1, level(tally.equations, 20), level(charges, 5), level(tally.golden, 3)}};
}

}  // namespace gridcade::view
