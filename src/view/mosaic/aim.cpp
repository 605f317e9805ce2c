#include "view/mosaic/aim.hpp"

#include <algorithm>
#include <cmath>

#include "view/style.hpp"

namespace gridcade::view {

void Aim::follow(const mosaic::State& state) {
  if (std::exchange(expected_, state.board.tiles_laid()) != state.board.tiles_laid()) {
    turns_ = {};
    if (state.moves_made() == 0) hex_ = state.puzzle ? hex_of(state.puzzle->open.front()) : mosaic::Hex{};
  }
  slot_ = std::min(slot_, std::max(state.supply.hand().size(), 1UZ) - 1);
}

void Aim::turn(int turns) {
  constexpr int whole = mosaic::corner_count;
  turns_[slot_] = (turns_[slot_] + turns + whole) % whole;
  if (!style().is_calm) spin_ += static_cast<float>(turns);
}

void Aim::nudge(Direction way) {
  const int down = row_step(way);
  const mosaic::Hex left{hex_.q - std::max(down, 0), hex_.r + down};
  const mosaic::Hex right{left.q + 1, left.r};
  const bool goes_left = hex_.r % 2 == 0 ? is_on_board(left) : !is_on_board(right);
  const mosaic::Hex slanting = goes_left ? left : right;
  const mosaic::Hex next = down == 0 ? mosaic::Hex{hex_.q + col_step(way), hex_.r} : slanting;
  if (is_on_board(next)) hex_ = next;
}

void Aim::set(mosaic::Move move) {
  slot_ = static_cast<std::size_t>(move.slot);
  hex_ = move.hex;
  turns_[slot_] = move.turns;
}

void Aim::lay() {
  for (std::size_t slot = slot_; slot < mosaic::hand_size; ++slot)
    turns_[slot] = slot + 1 < mosaic::hand_size ? turns_[slot + 1] : 0;
  expected_ = expected_.value_or(0) + 1;
  spin_ = 0;
}

bool Aim::settle(float seconds) {
  spin_ *= std::max(1 - 22 * seconds, 0.F);
  if (std::abs(spin_) < 0.02F) spin_ = 0;
  return spin_ != 0;
}

}  // namespace gridcade::view
