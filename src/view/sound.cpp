#include "view/sound.hpp"

#include "core/random.hpp"
#include "view/geometry.hpp"

namespace gridcade::view {
namespace {

constexpr float attack_seconds = 0.004F;

/// It starts and ends at zero, so that no note clicks.
float envelope(const Note& note, float spent) {
  if (note.timbre == Timbre::swell) return wave(spent / 2);
  if (note.timbre == Timbre::lead)
    return ramp(0, 3 * attack_seconds, spent * note.length) * (1 - spent / 2) * (1 - ramp(0.75F, 1, spent));
  return ramp(0, attack_seconds, spent * note.length) * (1 - spent) * (1 - spent);
}

// Flattened, because the page is optimised for size and this loop runs a million times.
[[gnu::flatten]] void add_note(const Note& note, float rate, std::span<float> samples) {
  Random random(Seed{}, Stream::effects);
  float phase = 0;
  float hiss = 0;
  for (std::size_t index = 0; index < samples.size(); ++index) {
    const float spent = static_cast<float>(index) / static_cast<float>(samples.size());
    const float step = mix(note.from, note.to, spent) / rate;
    phase += step;
    phase -= std::floor(phase);

    // Bending one sine's phase by another adds overtones.
    float value = 0;
    if (note.timbre == Timbre::noise) {
      value = hiss = mix(hiss, static_cast<float>(random.below(2001) - 1000) / 1000, std::min(step * 4, 1.F));
    } else if (note.timbre == Timbre::bell) {
      value = wave(phase + 0.22F * (1 - spent) * (1 - spent) * wave(phase * 3));
    } else if (note.timbre == Timbre::lead) {
      value = wave(phase + (0.2F - 0.1F * spent) * wave(phase));
    } else {
      value = wave(phase + (note.timbre == Timbre::reed ? 0.2F : 0.04F) * wave(phase * 2));
    }
    samples[index] += value * note.loudness * envelope(note, spent);
  }
}

}  // namespace

int samples_per_second(Sound sound) {
  int rate = 8000;
  for (const Note& note : sound) {
    const float needed = std::max(note.from, note.to) * (note.timbre == Timbre::swell ? 8.F : 18.F);
    while (rate < 32000 && (note.timbre == Timbre::noise || static_cast<float>(rate) < needed)) rate *= 2;
  }
  return rate;
}

std::vector<float> synthesise(Sound sound, int samples_a_second) {
  const auto rate = static_cast<float>(samples_a_second);
  const auto samples_in = [rate](float seconds) { return static_cast<std::size_t>(seconds * rate); };
  std::size_t count = 0;
  for (const Note& note : sound) count = std::max(count, samples_in(note.start) + samples_in(note.length));
  std::vector<float> samples(count);
  for (const Note& note : sound)
    add_note(note, rate, std::span(samples).subspan(samples_in(note.start), samples_in(note.length)));
  return samples;
}

}  // namespace gridcade::view
