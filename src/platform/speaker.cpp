#include "platform/speaker.hpp"

#include <algorithm>
#include <utility>

// Defined in web/imports.js.
extern "C" {
void audio_load(int sound, const float* samples, std::size_t count, int samples_per_second);
void audio_play(int sound, float pitch);
void audio_repeat(int sound, float pitch);
void audio_set_paused(bool paused);
void audio_hush();
}

namespace gridcade::platform {

int Speaker::load(view::Sound sound) {
  const auto found = std::ranges::find(loaded_, sound.data());
  const auto number = static_cast<int>(found - loaded_.begin());
  if (found == loaded_.end()) {
    const std::vector<float> samples = view::synthesise(sound);
    audio_load(number, samples.data(), samples.size(), view::samples_per_second);
    loaded_.push_back(sound.data());
  }
  return number;
}

void Speaker::play(const view::Cue& cue) {
  if (!muted_) audio_play(load(cue.sound), cue.pitch);
}

void Speaker::repeat(const view::Cue& cue) {
  if (muted_ || (cue.sound.data() == repeating_.sound.data() && cue.pitch == repeating_.pitch)) return;
  repeating_ = cue;
  audio_repeat(cue.sound.empty() ? -1 : load(cue.sound), cue.pitch);
}

void Speaker::set_paused(bool paused) {
  if (std::exchange(paused_, paused) != paused) audio_set_paused(paused);
}

void Speaker::hush() {
  repeating_ = {};
  audio_hush();
}

void Speaker::set_muted(bool muted) {
  muted_ = muted;
  if (muted) hush();
}

}  // namespace gridcade::platform
