// The map editor: a draft, the brush and the cursor. Each game with maps has one, which keeps its place.
#pragma once

#include "play/draft_slot.hpp"
#include "screens/definition.hpp"
#include "screens/screen.hpp"
#include "view/sketch_view.hpp"

namespace gridcade::screens {

class EditorScreen final : public Screen {
 public:
  /// It may be shown once its slot has a draft.
  EditorScreen(const GameDefinition& game, const MapEditor& editor, Page page);

  /// These start another draft of the same size.
  void generate();
  void clear();
  /// The draft in its clean form. If it cannot be played, this says why and gives nothing.
  std::optional<std::vector<std::string>> playable_files();

  /// Of any draft for this editor. Nothing if it cannot be read, or is too large to make out.
  [[nodiscard]] std::optional<view::Picture> thumbnail_of(std::string_view text) const;

  /// Those whose presses it takes.
  [[nodiscard]] std::vector<const input::Control*> controls() const;
  void press(const input::Press& press) override;
  void release(const input::Control& control) override;
  void point(const BoardPoint& point) override;
  void interrupt() override { ink_.reset(); }
  bool advance(const FrameTime& time) override;
  void describe(ui::Hud& hud) override;
  [[nodiscard]] view::Framing framing() const override;
  void draw(view::Scene& scene) override;
  void draw_picture(std::size_t index, view::Scene& scene) const override;
  [[nodiscard]] Phrase instructions() const override;
  [[nodiscard]] Phrase touch_help() const override {
    return N_("Tap a brush, and paint with one finger. Two fingers move the map and zoom.");
  }
  [[nodiscard]] SharedFile shared_file() const override;
  view::Viewport& viewport() override { return viewport_; }

  [[nodiscard]] play::DraftSlot& slot() { return slot_; }
  [[nodiscard]] const editor::Draft& draft() const { return slot_.draft(); }

 private:
  void begin_stroke(char symbol);
  void move_to(Cell cell);
  /// Checks the draft again if it has changed. On a large map, that waits for the end of the stroke.
  void inspect();
  [[nodiscard]] const editor::Brush& brush() const { return draft().rules().brushes[brush_]; }

  const GameDefinition* game_;
  Page page_;
  play::DraftSlot slot_;
  std::size_t brush_ = 0;
  bool paints_both_sides_ = false;
  Cell cursor_;
  /// The view follows the keys' cursor, but not the pointer, which it would run away from.
  Cell followed_;
  /// What is painted wherever the cursor goes, while a key or a button is down.
  std::optional<char> ink_;

  editor::Inspection inspection_;
  std::vector<ui::Note> notes_;
  Hash inspected_ = {};
  int notes_revision_ = 0;
  view::SketchView view_;
  view::Viewport viewport_;
};

}  // namespace gridcade::screens
