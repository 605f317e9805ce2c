// How keys, a mouse and fingers pick a tile, turn it and aim it.
#pragma once

#include "screens/abilities.hpp"
#include "view/mosaic/aim.hpp"

namespace gridcade::mosaic {

class TileInput {
 public:
  /// A preview would hide the cell that a puzzle tells the player to look for, so the aim may start hidden.
  explicit TileInput(bool is_aiming = true) : is_aiming_(is_aiming) {}

  // These two return whether the player asks to lay the tile.
  bool press(const input::Control& control, const State& state, screens::Feedback& feedback);
  bool point(const screens::BoardPoint& point, const State& state, screens::Feedback& feedback);
  /// The aimed move's command, or else a sign that it is refused.
  std::optional<Command> lay(bool is_legal, screens::Feedback& feedback);
  /// Shows the aim, as keys would.
  void show() { is_aiming_ = is_by_keys_ = true; }

  void draw_tile(const State& state, std::size_t slot, view::Scene& scene) const;
  [[nodiscard]] view::Framing framing(const play::Playback& playback) const;

  view::Aim& aim() { return aim_; }
  [[nodiscard]] Move move() const { return aim_.move(); }
  [[nodiscard]] bool is_aiming() const { return is_aiming_; }
  [[nodiscard]] bool is_by_keys() const { return is_by_keys_; }
  [[nodiscard]] bool is_dragging() const { return grabbed_.has_value(); }

 private:
  enum class Grab : std::uint8_t { anew, again };

  /// These return false, since they lay nothing.
  bool turn(int turns, screens::Feedback& feedback);
  bool grab(std::size_t slot, const State& state);

  view::Aim aim_;
  /// Whether the aim's cell is shown, and whether keys or the pointer put it there.
  bool is_aiming_;
  bool is_by_keys_ = true;
  std::optional<Grab> grabbed_;
};

}  // namespace gridcade::mosaic
