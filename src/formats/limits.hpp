// How much a file may hold. Past one of these, it is refused before any work is done on it.
#pragma once

#include <cstddef>

namespace gridcade::limits {

inline constexpr std::size_t megabyte = std::size_t{1} << 20U;

inline constexpr std::size_t map_bytes = 2 * megabyte;
inline constexpr int map_side = 512;
inline constexpr std::size_t ghosts = 256;
inline constexpr std::size_t keys = 1024;
inline constexpr int title_letters = 60;

inline constexpr std::size_t recording_bytes = 32 * megabyte;
/// Ten years of three daily games are about half of this.
inline constexpr std::size_t export_bytes = 256 * megabyte;
/// Once unpacked.
inline constexpr std::size_t link_bytes = megabyte;

}  // namespace gridcade::limits
