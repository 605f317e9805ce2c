#include "app/display.hpp"

#include <limits>

namespace gridcade::app {
namespace {

/// ImGui takes a quick tap's move, press and release on a frame each, and shows the outcome on the next.
constexpr int frames_for_an_event = 4;
constexpr float dialog_fade_seconds = 0.15F;

}  // namespace

Display::Display() {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {};
  style.WindowBorderSize = 0;
  style.WindowMinSize = {1, 1};
}

void Display::resize(view::Vec2 size, float pixel_ratio) {
  size_ = size;
  ImGui::GetIO().DisplaySize = ui::im(size);
  renderer_.resize(size);
  if (painter_.set_unit(ui::unit_for(size, pixel_ratio))) renderer_.load_font_atlas(*ImGui::GetIO().Fonts);
  redraw_interface();
}

void Display::restore() {
  renderer_ = platform::Renderer();
  renderer_.resize(size_);
  renderer_.load_font_atlas(*ImGui::GetIO().Fonts);
  redraw_interface();
}

void Display::point(const platform::Pointer& pointer) {
  using Phase = platform::Pointer::Phase;
  ImGuiIO& io = ImGui::GetIO();
  constexpr float nowhere = -std::numeric_limits<float>::max();
  const view::Vec2 place = pointer.phase == Phase::left ? view::Vec2{nowhere, nowhere} : pointer.place;
  io.AddMouseSourceEvent(pointer.is_finger ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
  io.AddMousePosEvent(place.x, place.y);
  if (pointer.phase == Phase::scrolled) {
    io.AddMouseWheelEvent(0, pointer.notches);
  } else if (pointer.phase != Phase::moved) {
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, pointer.phase == Phase::pressed);
  }
  // Each press and release waits its turn in ImGui's queue; moves are merged.
  frames_owed_ = std::max(frames_owed_ + (pointer.phase == Phase::moved ? 0 : 2), frames_for_an_event);
}

view::Rect Display::lay_out(GridSize board, bool with_replay_bar) {
  // A narrow board gets some room at its sides, to be zoomed into.
  const view::Vec2 extent = view::extent_of(board);
  layout_ = ui::lay_out(size_, unit(), {std::max(extent.x, extent.y * 0.7F), extent.y}, with_replay_bar);
  return layout_.board;
}

view::Scene& Display::begin_scene(view::Camera camera) {
  scene_.begin(layout_.board, camera);
  return scene_;
}

std::optional<view::Vec2> Display::board_point(view::Vec2 point) const {
  if (!scene_.area().contains(point) || dialog_.card.contains(point)) return std::nullopt;
  return scene_.camera().to_board(point);
}

ui::Action Display::draw_interface(std::span<const ui::Tab> tabs, std::span<const ui::KeyHint> hints,
                                   const std::optional<ui::Dialog>& dialog) {
  ImGui::NewFrame();
  painter_.begin_frame();
  ui::Action action;
  {
    const ui::BareWindow window("page", {{}, size_}, ImGuiWindowFlags_NoBringToFrontOnFocus);
    ui::Painter::place(scene_);
    for (const view::Label& label : scene_.labels()) painter_.label(label, layout_.board);
    action = ui::draw_hud(painter_, layout_, hud_, tabs, hints);
    dialog_ = dialog ? ui::draw_dialog(painter_, size_, layout_.board, *dialog, dialog_shown_) : ui::DialogOutcome{};
    if (dialog_.action) action = dialog_.action;
  }
  ImGui::Render();
  renderer_.load_interface(*ImGui::GetDrawData());
  platform::show_hand_cursor(ImGui::GetMouseCursor() == ImGuiMouseCursor_Hand);
  return action;
}

ui::Action Display::present(const ui::Hud& hud, std::span<const ui::Tab> tabs, std::span<const ui::KeyHint> hints,
                            const std::optional<ui::Dialog>& dialog, float seconds) {
  dialog_shown_ = dialog ? std::min(dialog_shown_ + seconds / dialog_fade_seconds, 1.F) : 0;
  const bool has_overlay = dialog || !scene_.labels().empty();
  const bool changed = has_overlay || has_overlay_ || hud != hud_ || layout_.board != board_area_;

  ui::Action action;
  if (changed || frames_owed_ > 0) {
    hud_ = hud;
    board_area_ = layout_.board;
    has_overlay_ = has_overlay;
    action = draw_interface(tabs, hints, dialog);
  }
  frames_owed_ = std::max(frames_owed_ - 1, dialog && dialog_shown_ < 1 ? 1 : 0);
  renderer_.draw(*ImGui::GetDrawData());
  return action;
}

}  // namespace gridcade::app
