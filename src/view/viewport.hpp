// Zoom, and a view that follows the player when the board does not fit.
#pragma once

#include <optional>

#include "view/scene.hpp"

namespace gridcade::view {

/// In points. A tiny map is not blown up past this to fill the window.
inline constexpr float largest_fitted_cell = 88;

class Viewport {
 public:
  /// A factor above 1 zooms in.
  void zoom_by(float factor) { wanted_ = wanted_size() * factor / unit_; }
  void fit() { wanted_ = 0; }

  /// Moves on by `seconds` toward the wanted zoom, with `focus` as near the middle as the board's edges allow.
  /// `unit` is the pixels to a point.
  Camera follow(GridSize board, Rect area, Vec2 focus, float unit, float seconds);
  [[nodiscard]] bool is_settled() const { return settled_; }

 private:
  [[nodiscard]] float wanted_size() const;

  /// A cell's size in points. Until the player chooses, the board fits unless that makes it too small to play.
  std::optional<float> wanted_;
  float unit_ = 1;
  float fitting_size_ = 1;
  Rect area_;
  float cell_size_ = 0;
  /// The point of the board that is in the middle.
  Vec2 centre_;
  bool settled_ = true;
};

}  // namespace gridcade::view
