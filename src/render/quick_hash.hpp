// Hashes of what is drawn. Thousands are made in a frame, and none is ever stored, so unlike `Hasher` they take plain
// bytes, four at a time.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "view/scene.hpp"

namespace gridcade::render {

constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9e3779b97f4a7c15U;
  return hash ^ (hash >> 29U);
}

/// The value must have no padding.
template <class Value>
std::uint64_t quick_hash(const Value& value, std::uint64_t hash = 1) {
  for (const std::uint32_t word : std::bit_cast<std::array<std::uint32_t, sizeof value / 4>>(value))
    hash = mixed(hash, word);
  return hash;
}

static_assert(sizeof(view::Sprite) == 12 * sizeof(float));

}  // namespace gridcade::render
