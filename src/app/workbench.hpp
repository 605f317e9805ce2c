// The map editor's screen: a draft, the brush and the cursor.
#pragma once

#include "app/screen.hpp"
#include "view/sketch_view.hpp"

namespace gridcade::app {

class Workbench {
 public:
  Workbench(const editor::MapEditorRules& rules, editor::Symbols symbols);

  static std::span<const ui::KeyHint> hints();
  static ui::Dialog help();

  Response press(const platform::Key& key);
  void release(std::string_view place);
  void release_all() { ink_.reset(); }
  void point(const BoardPointer& pointer);
  void toggle_mirroring() { is_mirroring_ = !is_mirroring_; }

  /// Checks the draft again if it has changed. On a large map, that waits for the end of the stroke.
  void inspect();
  [[nodiscard]] view::Framing framing() const;
  void draw(view::Scene& scene);
  void draw_picture(std::size_t index, view::Scene& scene) const;
  [[nodiscard]] ui::Hud hud() const;

  [[nodiscard]] editor::Draft& draft() { return draft_; }
  [[nodiscard]] const editor::Inspection& inspection() const { return inspection_; }
  [[nodiscard]] view::Viewport& viewport() { return viewport_; }
  /// Whether it has changed since this was last asked.
  bool take_changes() { return std::exchange(stored_revision_, draft_.revision()) != draft_.revision(); }

 private:
  void put_pen_down(char symbol);
  void move_to(Cell cell);

  editor::Draft draft_;
  std::size_t brush_ = 0;
  bool is_mirroring_ = false;
  Cell cursor_;
  /// The view follows the keys' cursor, but not the pointer, which it would run away from.
  Cell followed_;
  /// What is painted wherever the cursor goes, while a key or a button is down.
  std::optional<char> ink_;

  editor::Inspection inspection_;
  std::vector<ui::Note> notes_;
  Hash inspected_ = {};
  int notes_revision_ = 0;
  int stored_revision_ = 0;
  view::SketchView view_;
  view::Viewport viewport_;
};

}  // namespace gridcade::app
