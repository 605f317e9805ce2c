#include "games/mosaic/supply.hpp"

#include <utility>

namespace gridcade::mosaic {

namespace {

/// The operators to draw from. One that is listed three times is three times as likely.
std::span<const Edge::Kind> operators_of(Signs signs) {
  using enum Edge::Kind;
  static constexpr std::array all{plus, plus, plus, minus, minus, minus, times, divide};
  switch (signs) {
    case Signs::all:
      return all;
    case Signs::plus_minus:
      return std::span(all).first(6);
    case Signs::no_divide:
      return std::span(all).first(7);
    case Signs::times_divide:
      return std::span(all).last(2);
  }
  std::unreachable();
}

}  // namespace

Tile deal_tile(Random& random, Symbols symbols) {
  Tile tile;
  for (Edge& edge : std::span(tile).first(3)) edge = Edge::of(1 + random.below(symbols.largest));
  for (Edge& edge : std::span(tile).subspan(3, 2)) edge = {random.one_of(operators_of(symbols.signs))};
  random.shuffle(tile);
  return tile;
}

void hash_tile(const Tile& tile, Hasher& hasher) {
  for (const Edge edge : tile) hasher.add(edge.kind, edge.number);
}

Supply::Supply(std::vector<Tile> list, Seed seed, int size, Symbols symbols)
    : list_(std::make_shared<std::vector<Tile>>(std::move(list))),
      random_(seed, Stream::rules),
      size_(size),
      symbols_(symbols) {
  Hasher hasher;
  for (const Tile& tile : *list_) hash_tile(tile, hasher);
  list_fingerprint_ = hasher.result();
  fill_hand();
}

void Supply::fill_hand() {
  for (; held_ < hand_size && std::cmp_less(held_, size_); ++dealt_) {
    hand_[held_++] = dealt_ < list_->size() ? (*list_)[dealt_] : deal_tile(random_, symbols_);
  }
}

void Supply::use(std::size_t slot, int tiles_won) {
  for (--held_; slot < held_; ++slot) hand_[slot] = hand_[slot + 1];
  size_ += tiles_won - 1;
  fill_hand();
}

void Supply::exchange(std::size_t slot, const Tile& tile) {
  for (; slot + 1 < hand_size; ++slot) hand_[slot] = hand_[slot + 1];
  hand_.back() = tile;
}

void Supply::hash(Hasher& hasher) const {
  hasher.add(list_fingerprint_, random_.state(), dealt_, size_);
  for (const Tile& tile : hand()) hash_tile(tile, hasher);
}

}  // namespace gridcade::mosaic
