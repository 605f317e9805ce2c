// Puts frames on the screen. Dear ImGui runs only when its part has changed, and only what has changed is drawn.
#pragma once

#include <memory>

#include "render/damage.hpp"
#include "render/widgets.hpp"

namespace gridcade::render {

class Display {
 public:
  explicit Display(std::unique_ptr<Renderer> renderer);
  Display(const Display&) = delete;
  Display& operator=(const Display&) = delete;
  ~Display() { ImGui::DestroyContext(context_); }

  void present(ui::Frame& frame);
  /// The next frame is drawn whole, by this one.
  void use(std::unique_ptr<Renderer> renderer);
  /// For when the canvas has been cleared.
  void redraw_all();

  /// Whether it needs more frames to show the last event in full.
  [[nodiscard]] bool is_busy() const { return frames_owed_ > 0; }
  [[nodiscard]] static bool is_over_button() { return ImGui::GetMouseCursor() == ImGuiMouseCursor_Hand; }

 private:
  void fit(Vec2 size);
  void fit_typeface(float unit);
  void point(const input::Point& pointer);
  void run_imgui(const ui::Frame& frame);

  ImGuiContext* context_ = ImGui::CreateContext();
  std::unique_ptr<Renderer> renderer_;
  Damage damage_;
  const ImDrawList* widgets_ = nullptr;
  view::Scene figures_;

  // What the screen now shows.
  Vec2 size_;
  float unit_ = 0;
  view::Theme theme_ = view::Theme::neon;
  ui::Hud hud_;
  ui::Layout layout_;
  int frames_owed_ = 0;
};

}  // namespace gridcade::render
