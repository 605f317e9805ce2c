// Hands out a song a bar at a time, shortly before each is due. So no frame waits for more than one bar to be
// synthesised, and a layer that is silent costs nothing.
#pragma once

#include <optional>

#include "view/song.hpp"

namespace gridcade::view {

class Sequencer {
 public:
  struct Bar {
    std::size_t layer;
    /// In seconds, by the clock that `next` is given. It has passed already for a layer that has only just come in.
    double start;
    std::vector<Note> notes;
  };

  /// Another song starts from its beginning.
  void follow(const Music& music);
  /// Nothing once every layer that is heard has all of the next second.
  std::optional<Bar> next(double now);

  [[nodiscard]] const Music& music() const { return music_; }

 private:
  Music music_;
  std::optional<Song> song_;
  std::optional<double> started_;
  std::array<std::size_t, layer_count> next_bars_ = {};
};

}  // namespace gridcade::view
