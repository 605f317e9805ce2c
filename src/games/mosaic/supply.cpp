#include "games/mosaic/supply.hpp"

#include <utility>

namespace gridcade::mosaic {

Tile deal_tile(Random& random) {
  using enum Edge::Kind;
  constexpr std::array operators{plus, plus, plus, minus, minus, minus, times, divide};
  Tile tile;
  for (Edge& edge : std::span(tile).first(3)) edge = Edge::of(1 + random.below(largest_dealt_number));
  for (Edge& edge : std::span(tile).subspan(3, 2)) edge = {random.one_of(operators)};
  random.shuffle(tile);
  return tile;
}

void hash_tile(const Tile& tile, Hasher& hasher) {
  for (const Edge edge : tile) hasher.add(edge.kind, edge.number);
}

Supply::Supply(std::vector<Tile> list, Seed seed)
    : list_(std::make_shared<std::vector<Tile>>(std::move(list))), random_(seed, Stream::rules) {
  Hasher hasher;
  for (const Tile& tile : *list_) hash_tile(tile, hasher);
  list_fingerprint_ = hasher.result();
  fill_hand();
}

void Supply::fill_hand() {
  for (; held_ < hand_size && std::cmp_less(held_, size_); ++dealt_) {
    hand_[held_++] = dealt_ < list_->size() ? (*list_)[dealt_] : deal_tile(random_);
  }
}

void Supply::use(std::size_t slot, int tiles_won) {
  for (--held_; slot < held_; ++slot) hand_[slot] = hand_[slot + 1];
  size_ += tiles_won - 1;
  fill_hand();
}

void Supply::hash(Hasher& hasher) const {
  hasher.add(list_fingerprint_, random_.state(), dealt_, size_);
  for (const Tile& tile : hand()) hash_tile(tile, hasher);
}

}  // namespace gridcade::mosaic
