// Plays sounds through the browser. Each is synthesised once, when it is first needed.
#pragma once

#include <vector>

#include "ui/frame.hpp"

namespace gridcade::platform {

class Speaker {
 public:
  /// It is cheap to call on every frame.
  void play(const ui::Sound& sound);
  /// Holds every sound where it is, or lets them go on.
  void set_paused(bool paused);

 private:
  /// Makes this the sound that repeats; an empty one stops it.
  void repeat(const view::Cue& cue);
  /// Each layer fades to its new level.
  void set_music(const view::Music& music);
  /// The number by which the page knows a sound.
  int load(view::Sound sound);

  std::vector<const view::Note*> loaded_;
  view::Cue repeating_;
  bool paused_ = false;
  view::Music music_;
  Hash scene_ = {};
  float effects_volume_ = 1;
  float music_volume_ = 1;
};

}  // namespace gridcade::platform
