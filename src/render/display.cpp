#include "render/display.hpp"

#include <limits>

#include "render/hud.hpp"
#include "render/lettering.hpp"

namespace gridcade::render {
namespace {

/// ImGui takes a quick tap's move, press and release on a frame each, and shows the outcome on the next.
constexpr int frames_for_an_event = 4;

}  // namespace

Display::Display(std::unique_ptr<Renderer> renderer) : renderer_(std::move(renderer)) {
  ImGui::SetCurrentContext(context_);
  ImGui::GetIO().IniFilename = nullptr;
  renderer_->load_font_atlas(*ImGui::GetIO().Fonts);
}

void Display::use(std::unique_ptr<Renderer> renderer) {
  renderer_ = std::move(renderer);
  renderer_->resize(size_);
  renderer_->load_font_atlas(*ImGui::GetIO().Fonts);
  redraw_all();
}

void Display::redraw_all() {
  damage_.reset(size_);
  frames_owed_ = std::max(frames_owed_, 1);
}

void Display::fit(Vec2 size) {
  if (std::exchange(size_, size) != size) {
    ImGui::GetIO().DisplaySize = im(size_);
    renderer_->resize(size_);
    redraw_all();
  }
  if (std::exchange(theme_, view::style().theme) != view::style().theme) redraw_all();
}

void Display::fit_typeface(float unit) {
  const float old = std::exchange(unit_, unit);
  if (old == unit) return;
  load_typeface(unit);
  renderer_->load_font_atlas(*ImGui::GetIO().Fonts);
  // Without a typeface, no glyph has been drawn.
  if (old > 0) redraw_all();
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

void Display::run_imgui(const ui::Frame& frame) {
  apply_style();
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({});
  ImGui::SetNextWindowSize(im(size_));
  ImGui::Begin("page", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav);
  figures_.begin({{}, size_});
  draw_hud(frame, figures_);
  widgets_ = ImGui::GetWindowDrawList();
  ImGui::End();
  ImGui::Render();
}

void Display::present(ui::Frame& frame) {
  ImGui::SetCurrentContext(context_);
  fit(frame.size);
  fit_typeface(frame.unit);
  for (const input::Point& pointer : std::exchange(frame.pointer, {})) point(pointer);
  letter(frame.board);
  letter(frame.pictures);
  damage_.scroll(frame.board, *renderer_);
  damage_.compare_board(frame.board);

  if (frame.hud != hud_ || frame.layout != layout_ || frames_owed_ > 0) {
    hud_ = frame.hud;
    layout_ = frame.layout;
    run_imgui(frame);
    damage_.compare_widgets(*widgets_);
  }
  frames_owed_ = std::max(frames_owed_ - 1, 0);
  damage_.compare_figures(figures_, frame.pictures);
  renderer_->draw({frame.board, *widgets_, figures_, frame.pictures}, damage_.take());
}

}  // namespace gridcade::render
