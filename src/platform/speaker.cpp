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

void Speaker::play(const ui::Sound& sound) {
  const bool has_effects = sound.effects_volume > 0;
  const bool are_effects_changed = std::exchange(effects_volume_, sound.effects_volume) != sound.effects_volume;
  if (std::exchange(music_volume_, sound.music_volume) != sound.music_volume || are_effects_changed)
    audio_set_volumes(effects_volume_, music_volume_);
  if (std::exchange(scene_, sound.scene) != sound.scene || (are_effects_changed && !has_effects)) {
    repeating_ = {};
    audio_hush();
  }
  set_paused(sound.is_paused);
  set_music(sound.music_volume > 0 ? sound.music : view::Music());
  if (!has_effects) return;
  repeat(sound.ambience);
  for (const view::Cue& cue : sound.cues) audio_play(load(cue.sound), cue.pitch, cue.delay_seconds);
}

void Speaker::repeat(const view::Cue& cue) {
  if (cue.sound.data() == repeating_.sound.data() && cue.pitch == repeating_.pitch) return;
  repeating_ = cue;
  audio_repeat(cue.sound.empty() ? -1 : load(cue.sound), cue.pitch);
}

void Speaker::set_paused(bool paused) {
  if (std::exchange(paused_, paused) != paused) audio_set_paused(paused);
}

void Speaker::set_music(const view::Music& music) {
  for (std::size_t index = 0; index < music.size(); ++index) {
    const view::Layer layer = music[index];
    if (std::exchange(music_[index], layer).level == layer.level) continue;
    audio_set_layer(index, layer.level > 0 ? load(layer.sound) : -1, layer.level);
  }
}

}  // namespace gridcade::platform
