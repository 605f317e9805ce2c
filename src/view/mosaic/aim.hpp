// The move that the player is making up their mind about.
#pragma once

#include "games/mosaic/state.hpp"

namespace gridcade::view {

class Aim {
 public:
  /// Keeps the aim sensible for a state that may have come from anywhere: an undo, a replay, a new game.
  void follow(const mosaic::State& state);

  void pick(std::size_t slot) { slot_ = slot; }
  void turn(int turns);
  void point_at(mosaic::Hex hex) { hex_ = hex; }
  /// Up and down zigzag, so that they keep to one column.
  void nudge(Direction way);
  void set(mosaic::Move move);
  /// Its tile has been laid, and those behind it move up as they are turned.
  void lay();
  /// Lets the last turn swing round, and says whether it still does.
  bool settle(float seconds);

  [[nodiscard]] mosaic::Move move() const { return {static_cast<int>(slot_), hex_, turns_[slot_]}; }
  [[nodiscard]] std::size_t slot() const { return slot_; }
  [[nodiscard]] mosaic::Tile tile(const mosaic::State& state, std::size_t slot) const {
    return turned(state.supply.hand()[slot], static_cast<std::size_t>(turns_[slot]));
  }
  /// How many turns the picture lags behind.
  [[nodiscard]] float spin() const { return spin_; }

 private:
  std::size_t slot_ = 0;
  std::array<int, mosaic::hand_size> turns_ = {};
  mosaic::Hex hex_;
  float spin_ = 0;
  /// How many tiles the board should have, if all went by this aim.
  std::optional<std::size_t> expected_;
};

}  // namespace gridcade::view
