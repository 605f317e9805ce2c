// The sounds that the games share. They keep to the white keys, as all songs do, even when `scale` raises them.
// A laptop's speakers play little under 250 Hz, so most of each sound lies above that.
#pragma once

#include <array>

#include "view/sound.hpp"

namespace gridcade::view::sounds {

using enum Timbre;

constexpr Note chime(float start, float hertz, float length = 0.3F, float loudness = 0.2F) {
  return {start, length, hertz, hertz, loudness, bell};
}

/// Pitches for a phrase that climbs the pentatonic scale.
inline constexpr std::array scale{1.F, 9.F / 8, 5.F / 4, 3.F / 2, 5.F / 3, 2.F};

inline constexpr std::array go{chime(0, 392, 0.14F), chime(0.07F, 523, 0.14F), chime(0.14F, 784)};

inline constexpr std::array nibble{Note{0, 0.09F, 392, 523, 0.2F, pure}, Note{0, 0.02F, 3000, 1500, 0.06F, noise}};

inline constexpr std::array power{Note{0, 0.4F, 262, 784, 0.22F, reed}, Note{0, 0.3F, 220, 110, 0.16F, pure},
                                  chime(0.12F, 784, 0.3F, 0.12F), chime(0.2F, 1047, 0.4F, 0.12F)};

inline constexpr std::array gulp{Note{0, 0.14F, 196, 784, 0.26F, reed}, Note{0, 0.1F, 4000, 800, 0.14F, noise},
                                 chime(0.09F, 784, 0.16F), chime(0.16F, 1047)};

inline constexpr std::array spotted{Note{0, 0.05F, 6000, 2000, 0.1F, noise}, Note{0, 0.07F, 880, 880, 0.12F, reed},
                                    Note{0.07F, 0.2F, 1319, 1319, 0.1F, reed},
                                    Note{0.07F, 0.2F, 1397, 1397, 0.06F, reed}};

inline constexpr std::array revived{Note{0, 0.3F, 330, 659, 0.07F, swell}};

inline constexpr std::array caught{Note{0, 0.25F, 2500, 200, 0.3F, noise},   Note{0, 0.3F, 330, 110, 0.3F, reed},
                                   Note{0.35F, 0.26F, 659, 587, 0.2F, reed}, Note{0.55F, 0.26F, 523, 440, 0.2F, reed},
                                   Note{0.75F, 0.4F, 392, 196, 0.2F, reed},  Note{1.1F, 0.3F, 5000, 600, 0.2F, noise},
                                   Note{1.1F, 0.12F, 300, 900, 0.2F, pure}};

inline constexpr std::array fanfare{chime(0, 523),
                                    chime(0.1F, 659),
                                    chime(0.2F, 784),
                                    chime(0.3F, 1047),
                                    chime(0.48F, 880),
                                    chime(0.6F, 1319, 0.9F),
                                    chime(0.6F, 784, 0.9F, 0.12F),
                                    Note{0.6F, 1, 262, 262, 0.16F, pure}};

inline constexpr std::array farewell{chime(0, 440, 0.5F), chime(0.22F, 392, 0.5F), chime(0.44F, 330, 0.5F),
                                     chime(0.7F, 294, 1.1F), Note{0.7F, 1.2F, 220, 220, 0.1F, pure}};

inline constexpr std::array footstep{Note{0, 0.07F, 392, 330, 0.11F, pure}, Note{0, 0.025F, 2000, 900, 0.06F, noise}};

inline constexpr std::array thud{Note{0, 0.12F, 330, 196, 0.22F, reed}};

inline constexpr std::array key{chime(0, 784, 0.2F), chime(0.06F, 1047, 0.2F), chime(0.12F, 1568, 0.45F, 0.15F)};

inline constexpr std::array unlock{Note{0.2F, 0.05F, 3000, 1000, 0.25F, noise},
                                   Note{0.25F, 0.7F, 196, 392, 0.14F, swell}, chime(0.4F, 523, 0.7F, 0.14F),
                                   chime(0.5F, 784, 0.7F, 0.14F)};

}  // namespace gridcade::view::sounds
