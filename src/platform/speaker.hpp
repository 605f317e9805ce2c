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
  /// Holds every sound where it is, or lets them go on.
  void set_paused(bool paused);
  /// Cuts off whatever is sounding.
  void hush();

  void set_muted(bool muted);
  [[nodiscard]] bool is_muted() const { return muted_; }

 private:
  /// The number by which the page knows a sound.
  int load(view::Sound sound);

  std::vector<const view::Note*> loaded_;
  view::Cue repeating_;
  bool paused_ = false;
  bool muted_ = false;
};

}  // namespace gridcade::platform
