// The queue of tiles still to be played. Only its first three, the hand, are dealt yet.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "games/mosaic/options.hpp"

namespace gridcade::mosaic {

inline constexpr std::size_t hand_size = 3;

/// Three numbers, two operators and a blank, shuffled.
Tile deal_tile(Random& random, Symbols symbols = {});

class Supply {
 public:
  Supply() = default;
  /// The list's tiles come first, and the seed deals the rest.
  Supply(std::vector<Tile> list, Seed seed, int size, Symbols symbols);

  /// Takes a tile out of the hand, and adds those that it won to the queue's end.
  void use(std::size_t slot, int tiles_won);
  /// Takes a tile out of a full hand, and adds this one at its end.
  void exchange(std::size_t slot, const Tile& tile);

  /// The hand included.
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] std::span<const Tile> hand() const { return std::span(hand_).first(held_); }
  [[nodiscard]] std::span<const Tile> list() const { return *list_; }
  void hash(Hasher& hasher) const;

 private:
  void fill_hand();

  std::shared_ptr<const std::vector<Tile>> list_;
  Hash list_fingerprint_ = {};
  Random random_;
  std::size_t dealt_ = 0;
  int size_ = 0;
  Symbols symbols_;
  std::array<Tile, hand_size> hand_ = {};
  std::size_t held_ = 0;
};

void hash_tile(const Tile& tile, Hasher& hasher);

}  // namespace gridcade::mosaic
