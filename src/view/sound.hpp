// Sounds are written as notes, and synthesised when they are first played.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace gridcade::view {

enum class Timbre : std::uint8_t {
  pure,
  /// Struck: bright at first, and mellowing as it fades.
  bell,
  /// Hollow and buzzing.
  reed,
  /// A hiss, darker at a lower pitch.
  noise,
  /// Swells and dies away.
  swell,
  /// Bright, and held until its end, for a tune.
  lead,
};

struct Note {
  /// In seconds.
  float start;
  float length;
  /// In hertz; the pitch glides from one to the other.
  float from;
  float to;
  float loudness;
  Timbre timbre;
};

/// An effect is one constant, and is told from the others by its address.
using Sound = std::span<const Note>;

/// A sound to play now. A `pitch` of 2 is an octave up.
struct Cue {
  Sound sound;
  float pitch = 1;
  float delay_seconds = 0;
};

inline constexpr std::size_t layer_count = 4;

struct Music {
  /// The text of a `Song`, or else nothing for silence.
  std::string_view song;
  /// How loud each of its layers is now, from 0 to 1.
  std::array<float, layer_count> levels = {};
};

/// No more than the sound's highest overtones need, so that a long, low one is quick to make.
int samples_per_second(Sound sound);

std::vector<float> synthesise(Sound sound, int samples_a_second);

}  // namespace gridcade::view
