// Zoom, and a view that follows the player when the board does not fit.
#pragma once

#include <optional>

#include "view/scene.hpp"

namespace gridcade::view {

/// In points. A tiny map is not blown up past this to fill the window.
inline constexpr float largest_fitted_cell = 88;

/// What a view should show, in cells.
struct Framing {
  GridSize board;
  /// It is kept as near the middle as the board's edges allow.
  Vec2 focus;
  /// Until the player zooms, this much about the focus is shown rather than the whole board.
  std::optional<Vec2> interest = std::nullopt;
  /// If it is wide, it may be turned to fill an upright phone.
  bool may_turn = false;
  /// A board that is only looked at is shown whole even if it is too small to play on.
  bool is_played = true;
};

class Viewport {
 public:
  /// A factor above 1 zooms in.
  void zoom_by(float factor) { wanted_ = wanted_size() * factor / unit_; }
  void fit() { wanted_ = 0; }
  /// Drags the board by some pixels. It stays so until the focus moves.
  void pan(Vec2 pixels) { panned_ = centre_ = centre_ - pixels * (1 / cell_size_); }

  /// Moves on by `seconds` toward the wanted zoom and place. `unit` is the pixels to a point.
  Camera follow(Framing framing, Rect area, float unit, float seconds);
  [[nodiscard]] bool is_settled() const { return settled_; }
  /// From a direction on the board to the one that the player sees, and back.
  [[nodiscard]] Direction as_seen(Direction way) const { return is_turned_ ? opposite(on_board(way)) : way; }
  [[nodiscard]] Direction on_board(Direction seen) const {
    return is_turned_ ? static_cast<Direction>((std::to_underlying(seen) + 1) % 4) : seen;
  }

 private:
  [[nodiscard]] float wanted_size() const;

  /// A cell's size in points. Until the player chooses, the board fits unless that makes it too small to play.
  std::optional<float> wanted_;
  float unit_ = 1;
  float fitting_size_ = 1;
  float usual_size_ = 1;
  Vec2 focus_;
  std::optional<Vec2> panned_;
  Rect area_;
  float cell_size_ = 0;
  /// The point of the board that is in the middle.
  Vec2 centre_;
  bool settled_ = true;
  bool is_turned_ = false;
};

}  // namespace gridcade::view
