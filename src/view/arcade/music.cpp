#include "view/arcade/music.hpp"

#include "embedded/arcade_songs.hpp"
#include "view/geometry.hpp"

namespace gridcade::view {

std::string_view pacman_song() { return embedded::arcade_songs[0]; }
std::string_view rush_song() { return embedded::arcade_songs[1]; }

Music music_of(const arcade::State& state) {
  if (!state.begun || is_over(state.status)) return {};
  if (state.status != Status::playing) return {pacman_song(), {0.5F}};
  if (state.tick < state.fright_ends) return {pacman_song(), {1, 0, 0, 1}};
  // Under the classic rules no ghost needs to see the player, so the danger is in the last dots.
  const bool is_chased = state.is_classic() ? state.food_left * 4 < state.board().food_count()
                                            : std::ranges::any_of(state.ghosts, [](const arcade::Ghost& ghost) {
                                                return mode_of(ghost) == arcade::Mode::chasing;
                                              });
  return {pacman_song(), {1, 1, is_chased ? 1.F : 0.F}};
}

Music music_of(const arcade::Rush& state) {
  if (!state.begun || is_over(state.status)) return {};
  const auto level = [](float from, float to, auto value) { return ramp(from, to, static_cast<float>(value)); };
  const Tick seconds = state.clock / ticks_per_second;
  return {rush_song(),
          {1, level(1, 3, state.combo()), level(0, 8, state.train.followers().size()),
           0.6F * level(6, 8, seconds) + 0.4F * level(118, 120, seconds)}};
}

}  // namespace gridcade::view
