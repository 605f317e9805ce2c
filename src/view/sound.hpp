// Sounds are written as notes, and synthesised when they are first played.
#pragma once

#include <array>
#include <cstdint>
#include <span>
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
  /// Swells and dies away, for sounds that repeat.
  swell,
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

/// Each is one constant, and is told from the others by its address.
using Sound = std::span<const Note>;

/// A sound to play now. A `pitch` of 2 is an octave up.
struct Cue {
  Sound sound;
  float pitch = 1;
  float delay_seconds = 0;
};

/// A loop of the music, and how loud it is now, from 0 to 1.
struct Layer {
  Sound sound;
  float level = 0;
};
using Music = std::array<Layer, 4>;

/// No more than the sound's highest overtones need, so that a long, low one is quick to make.
int samples_per_second(Sound sound);

std::vector<float> synthesise(Sound sound);

}  // namespace gridcade::view
