// Puts a scene, the HUD and a dialog on the screen. Dear ImGui runs only on frames where its part has changed.
#pragma once

#include <optional>
#include <span>

#include "platform/page.hpp"
#include "platform/renderer.hpp"
#include "ui/dialog.hpp"
#include "ui/hud.hpp"

namespace gridcade::app {

class Display {
 public:
  Display();

  void resize(view::Vec2 size, float pixel_ratio);
  /// After the WebGL context was lost, with all that it held.
  void restore();
  void redraw_interface() { frames_owed_ = std::max(frames_owed_, 1); }
  void point(const platform::Pointer& pointer);

  /// Lays the window out for a board, and returns the board's area.
  view::Rect lay_out(GridSize board, bool with_replay_bar);
  /// The empty scene to draw the board in.
  view::Scene& begin_scene(view::Camera camera);
  /// Returns what was clicked.
  ui::Action present(const ui::Hud& hud, std::span<const ui::Tab> tabs, std::span<const ui::KeyHint> hints,
                     const std::optional<ui::Dialog>& dialog, float seconds);

  /// The place on the board under a point of the screen, unless the HUD or a card is there.
  [[nodiscard]] std::optional<view::Vec2> board_point(view::Vec2 point) const;
  [[nodiscard]] int tiles_in_a_row() const { return dialog_.tiles_in_a_row; }
  /// Whether it needs more frames to show the last event in full.
  [[nodiscard]] bool is_busy() const { return frames_owed_ > 0; }
  [[nodiscard]] float unit() const { return painter_.unit(); }

 private:
  ui::Action draw_interface(std::span<const ui::Tab> tabs, std::span<const ui::KeyHint> hints,
                            const std::optional<ui::Dialog>& dialog);

  platform::Renderer renderer_;
  ui::Painter painter_;
  view::Vec2 size_;
  ui::Layout layout_;
  view::Scene scene_;

  // What the interface's triangles now show.
  ui::Hud hud_;
  view::Rect board_area_;
  ui::DialogOutcome dialog_;
  bool has_overlay_ = false;

  float dialog_shown_ = 0;
  int frames_owed_ = 0;
};

}  // namespace gridcade::app
