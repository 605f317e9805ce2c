#include "view/viewport.hpp"

#include <utility>

namespace gridcade::view {
namespace {

// Cell sizes, in points.
constexpr float least_playable = 9;
constexpr float comfortable = 28;
constexpr float most = 140;

/// The share of the remaining way that is covered in a second, were it not to slow down.
constexpr float eagerness = 14;

float clamp_centre(float focus, int cells, float room_in_cells) {
  const float middle = static_cast<float>(cells - 1) / 2;
  const float slack = std::max((static_cast<float>(cells) - room_in_cells) / 2, 0.F);
  return std::clamp(focus, middle - slack, middle + slack);
}

}  // namespace

float Viewport::wanted_size() const {
  return std::clamp(wanted_ ? *wanted_ * unit_ : usual_size_, fitting_size_, most * unit_);
}

Camera Viewport::follow(const Framing& framing, Rect area, float unit, float seconds) {
  const GridSize board = framing.board;
  unit_ = unit;
  fitting_size_ = std::min(Camera::fitting(board, area).cell_size, std::floor(largest_fitted_cell * unit));
  usual_size_ = fitting_size_ < least_playable * unit ? comfortable * unit : 0;
  if (framing.interest) usual_size_ = fitting_scale(*framing.interest, area.size());
  if (std::exchange(focus_, framing.focus) != framing.focus) panned_.reset();

  // There is nothing to glide from on the first frame, or after the window has changed.
  const float share = std::exchange(area_, area) == area && !style().is_calm ? std::min(seconds * eagerness, 1.F) : 1;

  const float size = wanted_size();
  cell_size_ = mix(cell_size_, size, share);
  const bool zoomed = std::abs(cell_size_ / size - 1) < 0.004F;
  if (zoomed) cell_size_ = size;

  const auto within_edges = [&](Vec2 point) {
    return Vec2{clamp_centre(point.x, board.cols, area.size().x / cell_size_),
                clamp_centre(point.y, board.rows, area.size().y / cell_size_)};
  };
  const Vec2 centre = within_edges(panned_.value_or(focus_));
  centre_ = within_edges(mix(centre_, centre, share));
  settled_ = zoomed && length(centre - centre_) * cell_size_ < 0.5F;
  return {rounded(area.centre() - centre_ * cell_size_), cell_size_};
}

}  // namespace gridcade::view
