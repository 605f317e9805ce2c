// Plays sounds through the browser. Each is synthesised once, when it is first needed.
#pragma once

#include <vector>

#include "view/sound.hpp"

namespace gridcade::platform {

class Speaker {
 public:
  void play(const view::Cue& cue);
  /// Makes this the sound that repeats; an empty one stops it. It is cheap to call on every frame.
  void repeat(const view::Cue& cue);
  /// Each layer fades to its new level. It is cheap to call on every frame.
  void set_music(const view::Music& music);
  /// Holds every sound where it is, or lets them go on.
  void set_paused(bool paused);
  /// Cuts off whatever is sounding, but for the music.
  void hush();

  /// From 0, which is silence, to 1.
  void set_volumes(float effects, float music);

 private:
  /// The number by which the page knows a sound.
  int load(view::Sound sound);

  std::vector<const view::Note*> loaded_;
  view::Cue repeating_;
  bool paused_ = false;
  view::Music music_;
  bool has_effects_ = true;
  bool has_music_ = true;
};

}  // namespace gridcade::platform
