#include "ui/layout.hpp"

#include "view/viewport.hpp"

namespace gridcade::ui {
namespace {

using view::Rect;
using view::Vec2;

// In points.
constexpr Vec2 roomy_window{1280, 760};
constexpr float gutter = 8;
constexpr float hints_height = 32;
constexpr float narrowest_column = 140;
constexpr float widest_column = 200;
constexpr float widest_bar = 1000;
constexpr float menu_row = 36;
constexpr float scores_row = 46;

Rect snapped(Vec2 min, Vec2 max) {
  return {rounded(min), rounded(Vec2{std::max(max.x, min.x + 1), std::max(max.y, min.y + 1)})};
}

float cell_size(Vec2 board_shape, Vec2 room, float unit) {
  return std::min(fitting_scale(board_shape, room), view::largest_fitted_cell * unit);
}

Layout flanked(Rect room, float unit, Vec2 board_shape) {
  const Vec2 most = room.size() - Vec2{2 * (narrowest_column + 2 * gutter) * unit, 0};
  const float spare = (room.size().x - board_shape.x * std::max(cell_size(board_shape, most, unit), 0.F)) / 2;
  const float column = std::clamp(spare - 5 * gutter * unit, narrowest_column * unit, widest_column * unit);
  const float gap = std::min((spare - column) / 2, 4 * gutter * unit);
  const float top = room.min.y + std::min(room.size().y * 0.02F, 3 * gutter * unit);
  const float bottom = room.max.y - (top - room.min.y);
  const float left = room.min.x + spare - gap;
  const float right = room.max.x - spare + gap;
  return {.flanked = true,
          .board = snapped({left + gap * 0.6F, room.min.y}, {right - gap * 0.6F, room.max.y}),
          .menu = snapped({left - column, top}, {left, bottom}),
          .scores = snapped({right, top}, {right + column, bottom}),
          .hints = {}};
}

Layout stacked(Rect room, float unit) {
  const float left = room.min.x + gutter * unit;
  const float right = room.max.x - gutter * unit;
  const float menu_end = room.min.y + menu_row * unit;
  const float scores_end = menu_end + (gutter + scores_row) * unit;
  return {.flanked = false,
          .board = snapped({room.min.x, scores_end}, room.max),
          .menu = snapped({left, room.min.y}, {right, menu_end}),
          .scores = snapped({left, menu_end + gutter * unit}, {right, scores_end}),
          .hints = {}};
}

}  // namespace

float unit_for(Vec2 screen, float pixel_ratio) {
  // In steps, so that dragging a window's edge seldom rasters the typeface again.
  const float growth = std::floor(8 * fitting_scale(roomy_window * pixel_ratio, screen)) / 8;
  return pixel_ratio * std::max(growth, 1.F);
}

Layout lay_out(Vec2 screen, float unit, Vec2 board_shape, bool with_replay_bar) {
  const float hints_top = screen.y - hints_height * unit;
  const float bar_height = (screen.x < 620 * unit ? 3.F : 2.F) * bar_row_points * unit;
  const Rect room{{0, gutter * unit}, {screen.x, hints_top - (with_replay_bar ? bar_height : 0)}};
  const Layout columns = flanked(room, unit, board_shape);
  const Layout rows = stacked(room, unit);
  const auto scale = [&](const Layout& layout) { return cell_size(board_shape, layout.board.size(), unit); };
  // Columns show more, and are worth a slightly smaller board.
  Layout layout = scale(columns) > 0.9F * scale(rows) && screen.x > screen.y ? columns : rows;
  const float side = std::max((screen.x - widest_bar * unit) / 2, gutter * unit);
  layout.replay_bar = snapped({side, room.max.y}, {screen.x - side, hints_top});
  layout.hints = snapped({0, hints_top}, screen);
  return layout;
}

}  // namespace gridcade::ui
