// Puts a frame on the canvas. Dear ImGui runs only on frames where its part has changed, and otherwise only what
// has changed on the board is drawn.
#pragma once

#include "render/renderer.hpp"
#include "render/widgets.hpp"
#include "view/damage.hpp"

namespace gridcade::render {

class Display {
 public:
  Display();

  /// Returns what was clicked.
  Action present(ui::Frame& frame);
  /// After the WebGL context was lost, with all that it held, or the canvas was cleared.
  void restore();
  void redraw_all() { frames_owed_ = std::max(frames_owed_, 1); }

  /// Whether it needs more frames to show the last event in full.
  [[nodiscard]] bool is_busy() const { return frames_owed_ > 0; }
  [[nodiscard]] static bool is_over_button() { return ImGui::GetMouseCursor() == ImGuiMouseCursor_Hand; }

 private:
  void fit(const ui::Frame& frame);
  void point(const input::Point& pointer);
  Action run_imgui(const ui::Frame& frame);

  Renderer renderer_;
  view::Scene figures_;
  view::DamageTracker board_damage_;
  view::DamageTracker pictures_damage_;

  // What the interface's triangles now show.
  Vec2 size_;
  float unit_ = 0;
  ui::Hud hud_;
  ui::Layout layout_;
  int frames_owed_ = 0;
};

}  // namespace gridcade::render
