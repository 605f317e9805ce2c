#include "platform/speaker.hpp"

#include <algorithm>
#include <utility>

// Defined in web/imports.js.
extern "C" {
void audio_load(int sound, const float* samples, std::size_t count, int samples_per_second);
void audio_play(int sound, float pitch, float delay_seconds);
void audio_set_layer(std::size_t layer, float level);
void audio_play_bar(std::size_t layer, const float* samples, std::size_t count, int samples_per_second, double start);
void audio_stop_music();
void audio_set_volumes(float effects, float music);

void audio_set_paused(bool paused);
void audio_hush();
void device_vibrate(int milliseconds, bool is_gamepad);
}

namespace gridcade::platform {

int Speaker::load(view::Sound sound) {
  const auto found = std::ranges::find(loaded_, sound.data());
  const auto number = static_cast<int>(found - loaded_.begin());
  if (found == loaded_.end()) {
    const int rate = view::samples_per_second(sound);
    const std::vector<float> samples = view::synthesise(sound, rate);
    audio_load(number, samples.data(), samples.size(), rate);
    loaded_.push_back(sound.data());
  }
  return number;
}

void Speaker::play(const ui::Sound& sound) {
  const bool has_effects = sound.effects_volume > 0;
  const bool are_effects_changed = std::exchange(effects_volume_, sound.effects_volume) != sound.effects_volume;
  if (std::exchange(music_volume_, sound.music_volume) != sound.music_volume || are_effects_changed)
    audio_set_volumes(effects_volume_, music_volume_);
  if (std::exchange(scene_, sound.scene) != sound.scene || (are_effects_changed && !has_effects)) audio_hush();
  set_paused(sound.is_paused);
  set_music(sound.music_volume > 0 ? sound.music : view::Music());
  if (sound.vibration_ms > 0) device_vibrate(sound.vibration_ms, sound.vibrating == input::Device::gamepad);
  if (!has_effects) return;

  for (const view::Cue& cue : sound.cues) audio_play(load(cue.sound), cue.pitch, cue.delay_seconds);
}

void Speaker::set_paused(bool paused) {
  if (std::exchange(paused_, paused) != paused) audio_set_paused(paused);
}

void Speaker::set_music(const view::Music& music) {
  view::Music heard = sequencer_.music();
  if (music.song.data() != heard.song.data()) {
    audio_stop_music();
    heard = {};
  }
  for (std::size_t layer = 0; layer < view::layer_count; ++layer) {
    if (music.levels[layer] != heard.levels[layer]) audio_set_layer(layer, music.levels[layer]);
  }
  sequencer_.follow(music);
}

void Speaker::feed_music(double now) {
  const std::optional<view::Sequencer::Bar> bar = sequencer_.next(now);
  if (!bar || bar->notes.empty()) return;
  const int rate = view::samples_per_second(bar->notes);
  const std::vector<float> samples = view::synthesise(bar->notes, rate);
  audio_play_bar(bar->layer, samples.data(), samples.size(), rate, bar->start);
}

}  // namespace gridcade::platform
