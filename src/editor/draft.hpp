// A map that is being drawn, and every step of drawing it.
#pragma once

#include "editor/editor_rules.hpp"

namespace gridcade::editor {

class Draft {
 public:
  Draft(const MapEditorRules& rules, Symbols symbols) : rules_(&rules), history_{std::move(symbols)} {}

  /// Nothing but ground, within the border if there is one.
  static Symbols blank(const MapEditorRules& rules, GridSize size);

  /// All that is painted until the next stroke is undone together.
  void begin_stroke() { is_stroke_open_ = false; }
  /// Every cell of the line from one to the other, so that a quick hand leaves no gaps. Cells off the map are skipped.
  void paint(Cell from, Cell to, char symbol, bool on_both_sides);

  // Each of these is one step.
  void replace(Symbols symbols);
  /// Lines come and go at the right and the bottom, inside the border. The size is kept within the limits.
  void resize(GridSize size);
  /// The right half becomes the left one's mirror image.
  void mirror();

  /// Goes on with another map, and forgets every step.
  void restart(Symbols symbols);

  void undo();
  void redo();
  [[nodiscard]] bool can_undo() const { return shown_ > 0; }
  [[nodiscard]] bool can_redo() const { return shown_ + 1 < history_.size(); }

  [[nodiscard]] const MapEditorRules& rules() const { return *rules_; }
  [[nodiscard]] const Symbols& symbols() const { return history_[shown_]; }
  [[nodiscard]] std::string text() const { return rules_->write(symbols()); }
  /// Changes whenever the symbols do.
  [[nodiscard]] int revision() const { return revision_; }

 private:
  [[nodiscard]] bool is_unique(char symbol) const;

  const MapEditorRules* rules_;
  std::vector<Symbols> history_;
  std::size_t shown_ = 0;
  bool is_stroke_open_ = false;
  int revision_ = 0;
};

}  // namespace gridcade::editor
