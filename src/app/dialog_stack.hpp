// The dialogs that are open, each with its own focus.
#pragma once

#include "app/host.hpp"
#include "ui/dialog.hpp"

namespace gridcade::app {

class DialogStack {
 public:
  struct Open {
    ui::Dialog content;
    int focus = 0;
    /// The action that makes it again, if any does.
    ui::Action source = {};
  };

  explicit DialogStack(Host& host) : host_(&host) {}

  /// A dialog of the same kind as the top one takes its place, and keeps its focus.
  void open(ui::Dialog dialog, ui::Action source = {});
  void close();
  void close_all() { stack_.clear(); }

  /// It follows from how the game stands: paused, or over. It lies under the others, and is the one that is not modal.
  void set_status(std::optional<ui::Dialog> dialog);
  /// It lies over the others.
  void set_progress(std::optional<ui::Dialog> dialog);

  /// Where there is nothing to move to but the last row, up and down scroll.
  void move_focus(Direction way);
  void set_focus(int index);
  /// How many items the page has put in a row.
  void set_columns(int columns) { columns_ = columns; }
  /// What the last dialog with a field has or had in it.
  void set_typed(std::string text) { typed_ = std::move(text); }
  [[nodiscard]] const std::string& typed() const { return typed_; }
  /// Tells the page what has changed. `status_area` is for the dialog that is not modal, in shares of the window.
  void publish(float scale, const std::string& toast, view::Rect status_area);

  [[nodiscard]] const Open* shown() const;
  [[nodiscard]] bool is_modal() const { return progress_ || !stack_.empty(); }
  /// Whether that made the top one, short of any progress.
  [[nodiscard]] bool is_open(ui::Show source) const {
    return !stack_.empty() && stack_.back().source == ui::Action(source);
  }
  [[nodiscard]] std::optional<ui::Button> focused_button() const;

 private:
  Open* top();

  Host* host_;
  std::optional<Open> status_;
  std::vector<Open> stack_;
  std::optional<Open> progress_;
  int columns_ = 1;
  std::string typed_;

  std::string published_;
  std::string published_toast_;
  int published_focus_ = 0;
};

}  // namespace gridcade::app
