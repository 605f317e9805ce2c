// Plays sounds through the browser. An effect is synthesised once, when it is first needed, and music as it plays.
#pragma once

#include <vector>

#include "ui/frame.hpp"
#include "view/sequencer.hpp"

namespace gridcade::platform {

class Speaker {
 public:
  /// It is cheap to call on every frame.
  void play(const ui::Sound& sound);
  /// Holds every sound where it is, or lets them go on.
  void set_paused(bool paused);
  /// The page calls this several times a second while music plays, with the time by its audio clock.
  void feed_music(double now);

 private:
  /// Each layer fades to its new level.
  void set_music(const view::Music& music);
  /// The number by which the page knows a sound.
  int load(view::Sound sound);

  std::vector<const view::Note*> loaded_;
  bool paused_ = false;
  view::Sequencer sequencer_;
  Hash scene_ = {};
  float effects_volume_ = 1;
  float music_volume_ = 1;
};

}  // namespace gridcade::platform
