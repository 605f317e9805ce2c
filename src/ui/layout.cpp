#include "ui/layout.hpp"

#include "view/viewport.hpp"

namespace gridcade::ui {
namespace {

using view::Rect;
using view::Vec2;

// In points.
constexpr Vec2 roomy_window{1280, 760};
constexpr float smallest_window = 320;
constexpr float gutter = 8;
constexpr float hints_height = 32;
constexpr float narrowest_column = 140;
constexpr float widest_column = 216;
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
          .board = snapped({room.min.x, scores_end + 4 * unit}, room.max),
          .menu = snapped({left, room.min.y}, {right, menu_end}),
          .scores = snapped({left, menu_end + gutter * unit}, {right, scores_end}),
          .hints = {}};
}

/// Shares out the tray's room from its top, and returns what is left.
Rect add_tray(Layout& layout, Rect room, float unit, const Needs& needs, float largest_picture) {
  const float gap = 4 * unit;
  const bool wraps = room.size().x / static_cast<float>(needs.pictures) < 44 * unit;
  layout.pictures_in_a_row = wraps ? (needs.pictures + 1) / 2 : needs.pictures;
  const auto in_a_row = static_cast<float>(layout.pictures_in_a_row);
  layout.picture_pitch = std::floor(std::min((room.size().x + gap) / in_a_row, largest_picture * unit));
  const Vec2 corner{room.centre().x - (layout.picture_pitch * in_a_row - gap) / 2, room.min.y};
  layout.first_picture = snapped(corner, corner + Vec2{layout.picture_pitch - gap, layout.picture_pitch - gap});
  room.min.y += layout.picture_pitch * (wraps ? 2.F : 1.F);
  if (needs.has_tools) {
    layout.tools = snapped(room.min, {room.max.x, room.min.y + menu_row * unit});
    room.min.y = layout.tools.max.y;
  }
  return room;
}

/// The scores become a row over the tray, in one wide column.
Layout flanked_with_tray(Rect room, float unit, const Needs& needs) {
  const float gap = gutter * unit;
  const float spare = room.size().x - needs.board_shape.x * cell_size(needs.board_shape, room.size(), unit) - 6 * gap;
  const float tray = std::clamp(std::max(spare - widest_column * unit, room.size().x * 0.215F), 204 * unit, 340 * unit);
  const float menu =
      std::clamp(spare - tray, std::min(narrowest_column * unit, room.size().x * 0.18F), widest_column * unit);
  const float side = gap + std::max(spare - tray - menu - 4 * gap, 0.F) / 2;
  room = {room.min + Vec2{side, 0}, room.max - Vec2{side, 0}};
  const float top = room.min.y + (room.size().y > 500 * unit ? 2 * gap : 0);
  Layout layout{.flanked = true,
                .board = snapped({room.min.x + menu + gap, room.min.y}, {room.max.x - tray - gap, room.max.y}),
                .menu = snapped({room.min.x, top}, {room.min.x + menu, room.max.y}),
                .scores = snapped({room.max.x - tray, top}, {room.max.x, top + scores_row * unit}),
                .hints = {}};
  const Rect rest = add_tray(layout, {{room.max.x - tray, layout.scores.max.y + gap / 2}, room.max}, unit, needs, 120);
  layout.notes = snapped(rest.min + Vec2{gap / 2, gap}, rest.max);
  return layout;
}

Layout stacked_with_tray(Rect room, float unit, const Needs& needs) {
  Layout layout = stacked(room, unit);
  const float half_width = std::min(layout.menu.size().x, 480 * unit) / 2;
  Rect tray{{room.centre().x - half_width, 0}, {room.centre().x + half_width, 0}};
  const float largest_picture = std::clamp(room.size().y / unit * 0.13F, 56.F, 110.F);
  tray.min.y = room.max.y - add_tray(layout, tray, unit, needs, largest_picture).min.y;
  add_tray(layout, tray, unit, needs, largest_picture);
  layout.notes = snapped({tray.min.x, tray.min.y - 68 * unit}, {tray.max.x, tray.min.y - 3 * unit});
  layout.board = snapped(layout.board.min, {layout.board.max.x, layout.notes.min.y - 3 * unit});
  return layout;
}

}  // namespace

Rect Layout::picture(std::size_t index) const {
  const Cell cell{static_cast<int>(index / pictures_in_a_row), static_cast<int>(index % pictures_in_a_row)};
  return Rect::at(first_picture.min + view::centre_of(cell) * picture_pitch, first_picture.size());
}

float unit_for(Vec2 screen, float pixel_ratio, float chosen_size) {
  // In steps, so that dragging a window's edge seldom rasters the typeface again.
  const float growth = std::floor(8 * fitting_scale(roomy_window * pixel_ratio, screen)) / 8;
  const float usual = pixel_ratio * std::max(growth, 1.F);
  const float most = std::floor(8 * std::min(screen.x, screen.y) / smallest_window) / 8;
  return std::min(usual * chosen_size, std::max(usual, most));
}

Layout lay_out(Vec2 screen, float unit, const Needs& needs) {
  const float hints_top = screen.y - hints_height * unit;
  const float bar_height = (screen.x < 620 * unit ? 3.F : 2.F) * bar_row_points * unit;
  const Rect room{{0, gutter * unit}, {screen.x, hints_top - (needs.has_replay_bar ? bar_height : 0)}};
  const Layout columns =
      needs.pictures > 0 ? flanked_with_tray(room, unit, needs) : flanked(room, unit, needs.board_shape);
  const Layout rows = needs.pictures > 0 ? stacked_with_tray(room, unit, needs) : stacked(room, unit);
  const auto scale = [&](const Layout& layout) { return cell_size(needs.board_shape, layout.board.size(), unit); };
  // Columns show more, and are worth a slightly smaller board.
  Layout layout = scale(columns) > 0.9F * scale(rows) && screen.x > screen.y ? columns : rows;
  const float side = std::max((screen.x - widest_bar * unit) / 2, gutter * unit);
  layout.replay_bar = snapped({side, room.max.y}, {screen.x - side, hints_top});
  layout.hints = snapped({0, hints_top}, screen);
  return layout;
}

}  // namespace gridcade::ui
