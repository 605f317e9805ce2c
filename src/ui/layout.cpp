#include "ui/layout.hpp"

#include <utility>

#include "view/viewport.hpp"

namespace gridcade::ui {
namespace {

using view::Rect;
using view::Vec2;

// In points.
constexpr Vec2 roomy_window{1280, 760};
constexpr float smallest_window = 320;
constexpr float gutter = 8;
constexpr float gap = 4;
constexpr float hints_height = 28;
constexpr float widest_bar = 1000;
constexpr float button_height = 42;
constexpr float scores_row = 42;
constexpr float button_count = 4;
constexpr float main_mode_count = 4;

Rect snapped(Vec2 min, Vec2 max) {
  return {rounded(min), rounded(Vec2{std::max(max.x, min.x + 1), std::max(max.y, min.y + 1)})};
}

Strip strip(Vec2 corner, Vec2 size, Vec2 way, float unit) {
  const Vec2 pitch = rounded(size + Vec2{gap, gap} * unit);
  return {snapped(corner, corner + size), {pitch.x * way.x, pitch.y * way.y}};
}

/// The tabs and the buttons down the left side. Returns the room that is left.
Rect add_column(Layout& layout, Vec2 screen, float unit, float tabs) {
  constexpr float roomy_height = 38;
  const auto has_room_for = [&](float rows) {
    return screen.x >= 900 * unit && screen.y >= (90 + rows * (roomy_height + gap)) * unit;
  };
  const bool is_roomy = has_room_for(tabs + button_count);
  Vec2 corner = Vec2{gutter, gutter} * (is_roomy ? 2 * unit : unit);
  const float height = (screen.y - 3 * gutter * unit) / (tabs + button_count) - gap * unit;
  const Vec2 size{(is_roomy ? 184.F : 60.F) * unit,
                  std::floor(std::min(height, (is_roomy ? roomy_height : button_height) * unit))};
  if (is_roomy) {
    layout.brand = Rect::at(corner, {size.x, 28 * unit});
    corner.y += 40 * unit;
  }
  layout.tabs = strip(corner, size, {0, 1}, unit);
  corner.y += layout.tabs.pitch.y * tabs + (is_roomy ? 1.5F : 1.F) * gutter * unit;
  if (has_room_for(tabs + main_mode_count + button_count)) {
    layout.main_modes = strip(corner, size, {0, 1}, unit);
    corner.y += layout.tabs.pitch.y * main_mode_count + 1.5F * gutter * unit;
  }
  layout.buttons = strip(corner, size, {0, 1}, unit);
  return {{corner.x + size.x + gutter * unit, 0}, screen - Vec2{gutter * unit, 0}};
}

/// The same along the top.
Rect add_row(Layout& layout, Vec2 screen, float unit, float tabs) {
  const float width = screen.x - (2 * gap + gutter) * unit;
  const bool is_roomy = width >= (144 * tabs + 110 * button_count) * unit;
  const float tab = std::floor(is_roomy ? 144 * unit : std::min(width * 0.36F / tabs, 64 * unit));
  const float button =
      std::floor(std::min((width + gap * unit - tab * tabs) / button_count, (is_roomy ? 110.F : 84.F) * unit));
  const float top = gap * unit;
  layout.tabs = strip({gap * unit, top}, {tab - gap * unit, button_height * unit}, {1, 0}, unit);
  layout.buttons =
      strip({screen.x - button * button_count, top}, {button - gap * unit, button_height * unit}, {1, 0}, unit);
  return {{0, top + (button_height + gap) * unit}, screen};
}

/// Shares out the tray's room from its top, and returns what is left.
Rect add_tray(Layout& layout, Rect room, float unit, const Needs& needs, float largest_picture) {
  const float space = gap * unit;
  const bool wraps = room.size().x / static_cast<float>(needs.pictures) < 42 * unit;
  layout.pictures_in_a_row = wraps ? (needs.pictures + 1) / 2 : needs.pictures;
  const auto in_a_row = static_cast<float>(layout.pictures_in_a_row);
  layout.picture_pitch = std::floor(std::min((room.size().x + space) / in_a_row, largest_picture * unit));
  const Vec2 corner{room.centre().x - (layout.picture_pitch * in_a_row - space) / 2, room.min.y};
  layout.first_picture = snapped(corner, corner + Vec2{layout.picture_pitch - space, layout.picture_pitch - space});
  room.min.y += layout.picture_pitch * (wraps ? 2.F : 1.F);
  if (needs.has_tools) {
    layout.tools = snapped(room.min, {room.max.x, room.min.y + 36 * unit});
    room.min.y = layout.tools.max.y;
  }
  return room;
}

/// The board, and at its right one panel: the scores, the tray under them, or an ending.
void fill_wide(Layout& layout, Rect room, Vec2 screen, float unit, const Needs& needs) {
  const bool is_panel_wide = needs.pictures > 0 || needs.has_ending;
  const float panel = is_panel_wide ? std::clamp(room.size().x * 0.29F, 224 * unit, 340 * unit)
                                    : std::clamp(room.size().x * 0.18F, 116 * unit, 190 * unit);
  const float space = std::clamp(room.size().x * 0.025F, gutter * unit, 4 * gutter * unit);
  const Vec2 most = room.size() - Vec2{panel + space, 0};
  const float cell = std::min(fitting_scale(needs.board_shape, most), view::largest_fitted_cell * unit);
  // With a tray, the view may zoom in, and so gets all that there is.
  const float width = std::max(needs.pictures > 0 ? most.x : needs.board_shape.x * cell, 0.F);
  const float left = std::max(std::min((screen.x - width) / 2, room.min.x + most.x - width), room.min.x);
  layout.board = snapped({left, room.min.y}, {left + width, room.max.y});

  const float top = room.min.y + (room.size().y > 500 * unit ? gutter * unit : 0);
  const Rect side = snapped({left + width + space, top}, {left + width + space + panel, room.max.y});
  if (needs.has_ending) {
    layout.dialog = side;
  } else if (needs.pictures > 0) {
    layout.scores = snapped(side.min, {side.max.x, top + scores_row * unit});
    const float largest_picture = std::clamp(side.size().y / unit * (needs.has_tools ? 0.2F : 0.3F), 44.F, 120.F);
    const Rect rest =
        add_tray(layout, {{side.min.x, layout.scores->max.y + gap * unit}, side.max}, unit, needs, largest_picture);
    layout.notes = snapped(rest.min + Vec2{gap, gap} * unit, rest.max);
  } else {
    layout.scores = side;
  }
}

/// The scores, the board and the tray from top to bottom; or the board over an ending.
void fill_tall(Layout& layout, Rect room, float unit, const Needs& needs) {
  const float half_width = std::min(room.size().x - 2 * gutter * unit, 480 * unit) / 2;
  Rect panel{{room.centre().x - half_width, 0}, {room.centre().x + half_width, 0}};
  if (needs.has_ending) {
    layout.dialog =
        snapped({panel.min.x, room.max.y - std::min(room.size().y * 0.59F, 330 * unit)}, {panel.max.x, room.max.y});
    layout.board = snapped(room.min, {room.max.x, layout.dialog.min.y - gap * unit});
    return;
  }
  layout.scores =
      snapped({room.min.x + gap * unit, room.min.y}, {room.max.x - gap * unit, room.min.y + scores_row * unit});
  room.min.y = layout.scores->max.y;
  if (needs.pictures > 0) {
    const float largest_picture = std::clamp(room.size().y / unit * 0.17F, 56.F, 110.F);
    panel.min.y = room.max.y - add_tray(layout, panel, unit, needs, largest_picture).min.y;
    add_tray(layout, panel, unit, needs, largest_picture);
    const float notes = room.size().y > 560 * unit ? 78 : 54;
    layout.notes = snapped({panel.min.x, panel.min.y - (notes + gap) * unit}, {panel.max.x, panel.min.y - gap * unit});
    room.max.y = layout.notes.min.y;
  }
  layout.board = snapped(room.min, room.max);
}

}  // namespace

Rect part_of(Rect row, std::size_t index, std::size_t count, float space) {
  const float pitch = (row.size().x + space) / static_cast<float>(count);
  const float left = row.min.x + pitch * static_cast<float>(index);
  return {{std::rint(left), row.min.y}, {std::rint(left + pitch - space), row.max.y}};
}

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
  Layout layout;
  const bool is_wide = screen.x > 1.15F * screen.y && screen.x >= 500 * unit;
  Rect room = (is_wide ? add_column : add_row)(layout, screen, unit, static_cast<float>(needs.tabs));
  // Under a column, the hints and the bar are in the middle of the window as far as there is room.
  const float side = std::max(room.min.x, gap * unit);
  const bool is_centred = screen.x - 2 * side >= 900 * unit || !is_wide;
  const Rect across{{side, 0}, {is_centred ? screen.x - side : room.max.x, 0}};
  room.max.y -= hints_height * unit;
  layout.hints = snapped({across.min.x, room.max.y}, {across.max.x, screen.y});
  if (needs.has_replay_bar) {
    const float half_width = std::min(across.size().x, widest_bar * unit) / 2;
    room.max.y -= (half_width < 310 * unit ? 3.F : 2.F) * bar_row_points * unit;
    layout.replay_bar =
        snapped({across.centre().x - half_width, room.max.y}, {across.centre().x + half_width, layout.hints.min.y});
  }
  // A narrow window has the banner on a line of its own.
  const float one_line = screen.y < 500 * unit ? 22 : 24;
  const float caption_top = std::exchange(room.min.y, room.min.y + (is_wide ? one_line : 36.F) * unit);
  layout.caption = snapped({across.min.x, caption_top}, {across.max.x, room.min.y});

  if (is_wide) {
    fill_wide(layout, room, screen, unit, needs);
  } else {
    fill_tall(layout, room, unit, needs);
  }
  // The caption is over the middle of the board, if that leaves it room.
  const float middle = layout.board.centre().x;
  const float half = std::min(middle - across.min.x, across.max.x - middle);
  if (half >= 300 * unit) layout.caption = snapped({middle - half, caption_top}, {middle + half, room.min.y});
  return layout;
}

}  // namespace gridcade::ui
