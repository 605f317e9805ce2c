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

/// A glide's least speed, since each of its frames draws the whole board: in shares of a cell's size, and in points,
/// a second.
constexpr float slowest_zoom = 0.7F;
constexpr float slowest_pan = 60;

/// The share of a way that is covered in this frame.
float share_of(float way, float least_step, float usual) {
  return way > least_step ? std::max(usual, least_step / way) : 1;
}

float clamp_centre(float focus, int cells, float room_in_cells) {
  const float middle = static_cast<float>(cells - 1) / 2;
  const float slack = std::max((static_cast<float>(cells) - room_in_cells) / 2, 0.F);
  return std::clamp(focus, middle - slack, middle + slack);
}

}  // namespace

float Viewport::wanted_size() const {
  return std::clamp(wanted_ ? *wanted_ * unit_ : usual_size_, fitting_size_, most * unit_);
}

Camera Viewport::follow(Framing framing, Rect area, float unit, float seconds) {
  const auto [rows, cols] = framing.board;
  is_turned_ = framing.may_turn && 4 * cols >= 5 * rows;
  const Camera turning{.origin = {}, .turned_rows = is_turned_ ? rows : 0};
  const GridSize board = is_turned_ ? GridSize{cols, rows} : framing.board;
  framing.focus = turning.to_picture(framing.focus);
  unit_ = unit;
  fitting_size_ = std::min(Camera::fitting(board, area).cell_size, std::floor(largest_fitted_cell * unit));
  usual_size_ = fitting_size_ < least_playable * unit / (framing.is_played ? 1.F : 3.F) ? comfortable * unit : 0;
  if (framing.interest) usual_size_ = fitting_scale(*framing.interest, area.size());
  if (std::exchange(focus_, framing.focus) != framing.focus) panned_.reset();

  // There is nothing to glide from on the first frame, or after the window has changed.
  const float share = std::exchange(area_, area) == area && !style().is_calm ? std::min(seconds * eagerness, 1.F) : 1;

  const float size = wanted_size();
  const float zoom_share = share_of(std::abs(cell_size_ / size - 1), slowest_zoom * seconds, share);
  cell_size_ = zoom_share < 1 ? mix(cell_size_, size, zoom_share) : size;

  const auto within_edges = [&](Vec2 point) {
    return Vec2{clamp_centre(point.x, board.cols, area.size().x / cell_size_),
                clamp_centre(point.y, board.rows, area.size().y / cell_size_)};
  };
  const Vec2 centre = within_edges(panned_.value_or(focus_));
  const float pan_share = share_of(length(centre - centre_) * cell_size_, slowest_pan * unit * seconds, share);
  centre_ = within_edges(mix(centre_, centre, pan_share));
  settled_ = zoom_share >= 1 && pan_share >= 1;
  return {rounded(area.centre() - centre_ * cell_size_), cell_size_, turning.turned_rows};
}

}  // namespace gridcade::view
