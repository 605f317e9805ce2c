#include "render/display.hpp"

#include <limits>

#include "render/hud.hpp"

namespace gridcade::render {
namespace {

/// ImGui takes a quick tap's move, press and release on a frame each, and shows the outcome on the next.
constexpr int frames_for_an_event = 4;

}  // namespace

Display::Display() {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
}

void Display::fit(const ui::Frame& frame) {
  if (std::exchange(size_, frame.size) != frame.size) {
    ImGui::GetIO().DisplaySize = im(size_);
    renderer_.resize(size_);
    redraw_all();
  }
  if (std::exchange(unit_, frame.unit) != frame.unit) {
    load_typeface(unit_);
    renderer_.load_font_atlas(*ImGui::GetIO().Fonts);
    redraw_all();
  }
}

void Display::restore() {
  renderer_ = Renderer();
  renderer_.resize(size_);
  renderer_.load_font_atlas(*ImGui::GetIO().Fonts);
  redraw_all();
}

void Display::point(const input::Point& pointer) {
  using Phase = input::Point::Phase;
  ImGuiIO& io = ImGui::GetIO();
  constexpr float nowhere = -std::numeric_limits<float>::max();
  const Vec2 position = pointer.phase == Phase::cancelled ? Vec2{nowhere, nowhere} : pointer.position;
  io.AddMouseSourceEvent(pointer.is_touch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
  io.AddMousePosEvent(position.x, position.y);
  const bool only_moves = pointer.phase == Phase::moved;
  if (!only_moves) io.AddMouseButtonEvent(ImGuiMouseButton_Left, pointer.phase == Phase::pressed);
  // A finger that has lifted is over nothing.
  if (pointer.is_touch && pointer.phase == Phase::released) io.AddMousePosEvent(nowhere, nowhere);
  // Each press and release waits its turn in ImGui's queue; moves are merged.
  frames_owed_ = std::max(frames_owed_ + (only_moves ? 0 : 2), frames_for_an_event);
}

Action Display::run_imgui(const ui::Frame& frame) {
  apply_style();
  renderer_.follow_theme();
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({});
  ImGui::SetNextWindowSize(im(size_));
  ImGui::Begin("page", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav);
  figures_.begin({{}, size_});
  place(frame.board);
  const Action action = draw_hud(frame, figures_);
  place(figures_);
  place(frame.pictures);
  ImGui::End();
  ImGui::Render();
  for (std::size_t slot = 0; const ImDrawList* list : ImGui::GetDrawData()->CmdLists) renderer_.load(slot++, *list);
  return action;
}

Action Display::present(ui::Frame& frame) {
  fit(frame);
  for (const input::Point& pointer : std::exchange(frame.pointer, {})) point(pointer);
  letter(frame.board);
  letter(frame.pictures);
  Action action;
  const bool is_interface_stale = frame.hud != hud_ || frame.layout != layout_ || frames_owed_ > 0;
  if (is_interface_stale) {
    hud_ = frame.hud;
    layout_ = frame.layout;
    action = run_imgui(frame);
  }
  frames_owed_ = std::max(frames_owed_ - 1, 0);
  const std::optional<Rect> damage = board_damage_.take(frame.board);
  if (pictures_damage_.take(frame.pictures) || is_interface_stale) {
    renderer_.clear({{}, size_});
    for (std::size_t slot = 0; const ImDrawList* list : ImGui::GetDrawData()->CmdLists) renderer_.draw(slot++, *list);
  } else if (damage) {
    renderer_.redraw(frame.board, *damage);
  }
  return action;
}

}  // namespace gridcade::render
