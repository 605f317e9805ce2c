// Puts a scene, the HUD and a dialog on the screen. Dear ImGui runs only on frames where its part has changed,
// and otherwise only what has changed on the board is drawn.
#pragma once

#include <optional>
#include <span>

#include "platform/page.hpp"
#include "platform/renderer.hpp"
#include "ui/dialog.hpp"
#include "ui/hud.hpp"
#include "view/damage.hpp"

namespace gridcade::app {

class Display {
 public:
  Display();

  void resize(view::Vec2 size, float pixel_ratio);
  /// After the WebGL context was lost, with all that it held.
  void restore();
  void redraw_interface() { frames_owed_ = std::max(frames_owed_, 1); }
  void point(const platform::Pointer& pointer);

  void set_preferences(float size, std::vector<ui::Painter::Cap> caps);

  /// Lays the window out for a board, and returns the board's area.
  view::Rect lay_out(GridSize board, const ui::Hud& hud);
  /// The empty scene to draw the board in.
  view::Scene& begin_scene(view::Camera camera);
  /// The scene for the tray's pictures, with the origin on this one's place and a cell as large as that.
  view::Scene& picture(std::size_t index);
  /// Returns what was clicked.
  ui::Action present(const ui::Hud& hud, std::span<const ui::Tab> tabs, std::span<const ui::KeyHint> hints,
                     const std::optional<ui::Dialog>& dialog, int focus, float seconds);

  /// The next card is another one, and starts from its top.
  void reset_scroll() { dialog_view_ = {.shown = dialog_view_.shown}; }
  void scroll(float notches) { dialog_view_.scroll += notches * 60 * unit(); }
  [[nodiscard]] bool can_scroll() const { return dialog_.can_scroll; }
  [[nodiscard]] std::optional<std::size_t> picture_at(view::Vec2 point) const;
  /// The place on the board under a point of the screen, unless the HUD or a card is there.
  [[nodiscard]] std::optional<view::Vec2> board_point(view::Vec2 point) const;
  [[nodiscard]] int tiles_in_a_row() const { return dialog_.tiles_in_a_row; }
  /// Whether it needs more frames to show the last event in full.
  [[nodiscard]] bool is_busy() const { return frames_owed_ > 0; }
  [[nodiscard]] float unit() const { return painter_.unit(); }

 private:
  ui::Action draw_interface(std::span<const ui::Tab> tabs, std::span<const ui::KeyHint> hints,
                            const std::optional<ui::Dialog>& dialog);

  /// They change far more often than the rest, and so have a list of their own, made with no frame of ImGui.
  void make_scores();
  [[nodiscard]] view::Rect scores_area() const { return layout_.scores.grown(painter_.px(3)); }

  platform::Renderer renderer_;
  ui::Painter painter_;
  view::Vec2 size_;
  ui::Layout layout_;
  view::Scene scene_;
  view::Scene pictures_;
  view::Scene lives_;
  ImDrawList scores_{nullptr};
  view::DamageTracker scene_damage_;
  view::DamageTracker pictures_damage_;
  float pixel_ratio_ = 1;
  float chosen_size_ = 1;

  // What the interface's triangles now show.
  ui::Hud hud_;
  ui::Layout drawn_layout_;
  ui::DialogOutcome dialog_;
  ui::DialogView dialog_view_;
  int frames_owed_ = 0;
};

}  // namespace gridcade::app
