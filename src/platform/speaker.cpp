#include "platform/speaker.hpp"

#include <algorithm>
#include <utility>

// Defined in web/imports.js.
extern "C" {
void audio_load(int sound, const float* samples, std::size_t count, int samples_per_second);
void audio_play(int sound, float pitch, float delay_seconds);
void audio_set_layer(std::size_t layer, int sound, float level);
void audio_set_volumes(float effects, float music);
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
    audio_load(number, samples.data(), samples.size(), view::samples_per_second(sound));
    loaded_.push_back(sound.data());
  }
  return number;
}

void Speaker::play(const view::Cue& cue) {
  if (has_effects_) audio_play(load(cue.sound), cue.pitch, cue.delay_seconds);
}

void Speaker::repeat(const view::Cue& cue) {
  if (!has_effects_ || (cue.sound.data() == repeating_.sound.data() && cue.pitch == repeating_.pitch)) return;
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

void Speaker::set_music(const view::Music& music) {
  for (std::size_t index = 0; index < music.size(); ++index) {
    const view::Layer layer = has_music_ ? music[index] : view::Layer{};
    if (std::exchange(music_[index], layer).level == layer.level) continue;
    audio_set_layer(index, layer.level > 0 ? load(layer.sound) : -1, layer.level);
  }
}

void Speaker::set_volumes(float effects, float music) {
  has_effects_ = effects > 0;
  has_music_ = music > 0;
  audio_set_volumes(effects, music);
  if (!has_effects_) hush();
}

}  // namespace gridcade::platform
