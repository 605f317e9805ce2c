// State hashes that are the same on every platform: fields go in by value, never as bytes of memory.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <type_traits>

#include "core/grid.hpp"

namespace gridcade {

/// The SplitMix64 finaliser: every bit of the input reaches every bit of the result.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31U);
}

/// 2^64 divided by the golden ratio: an odd step that visits every value.
inline constexpr std::uint64_t golden_step = 0x9e3779b97f4a7c15U;

enum class Hash : std::uint64_t {};

/// Sixteen hexadecimal digits.
inline std::string to_text(Hash hash) {
  std::string text;
  for (unsigned shift = 64; shift != 0; shift -= 4) {
    text += "0123456789abcdef"[(std::to_underlying(hash) >> (shift - 4)) & 15U];
  }
  return text;
}

class Hasher {
 public:
  template <class... Fields>
  constexpr Hasher& add(const Fields&... fields) {
    (add_one(fields), ...);
    return *this;
  }

  [[nodiscard]] constexpr Hash result() const { return Hash{bits_}; }

 private:
  template <class T>
    requires std::integral<T> || std::is_enum_v<T>
  constexpr void add_one(T value) {
    bits_ = scramble((bits_ + golden_step) ^ static_cast<std::uint64_t>(value));
  }
  constexpr void add_one(Cell cell) { add(cell.row, cell.col); }
  constexpr void add_one(std::string_view text) {
    add(text.size());
    for (const char letter : text) add(static_cast<unsigned char>(letter));
  }
  void add_one(const CellSet& cells) {
    for (const std::uint64_t word : cells.words()) add(word);
  }

  std::uint64_t bits_ = 0;
};

}  // namespace gridcade
