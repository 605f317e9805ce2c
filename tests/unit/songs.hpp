// The songs as samples, for their tests and for bench/songs.cpp.
#pragma once

#include <cmath>

#include "games/arcade/rush/rules.hpp"
#include "view/arcade/music.hpp"
#include "view/maze/music.hpp"
#include "view/mosaic/music.hpp"
#include "view/song.hpp"

namespace gridcade::test {

inline constexpr int song_rate = 32'000;

inline auto all_songs() {
  return std::to_array<std::pair<std::string_view, std::string_view>>({{"pacman", view::pacman_song()},
                                                                       {"rush", view::rush_song()},
                                                                       {"key-maze", view::maze_song()},
                                                                       {"mathmosaic", view::mosaic_song()}});
}

/// One round, with every layer at its fullest. What rings on past the end is heard at the start, as it is in a loop.
inline std::vector<float> samples_of(const view::Song& song) {
  const auto start_of = [&](std::size_t bar) {
    return static_cast<std::size_t>(static_cast<double>(bar) * song.bar_seconds() * song_rate);
  };
  std::vector<float> all(start_of(song.bars()));
  for (std::size_t bar = 0; bar < song.bars(); ++bar) {
    for (std::size_t layer = 0; layer < view::layer_count; ++layer) {
      std::size_t at = start_of(bar);
      for (const float sample : view::synthesise(song.notes_in(layer, bar), song_rate))
        all[at++ % all.size()] += sample;
    }
  }
  return all;
}

inline float peak_of(const std::vector<float>& samples) {
  return std::max(std::ranges::max(samples), -std::ranges::min(samples));
}

/// The root mean square, below full scale.
inline double decibels_of(const std::vector<float>& samples) {
  double energy = 0;
  for (const float sample : samples) energy += sample * sample;
  return 10 * std::log10(energy / static_cast<double>(samples.size()));
}

}  // namespace gridcade::test
