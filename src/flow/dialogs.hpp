// The one dialog that the page shows, and what the player does to it.
#pragma once

#include "flow/dialog_host.hpp"
#include "flow/open_dialog.hpp"
#include "flow/question.hpp"
#include "input/control.hpp"
#include "view/geometry.hpp"

namespace gridcade {

/// A dialog whose buttons work controls, as keys do. No flow waits for it.
using ControlDialog = Question<const input::Control*>;

/// What the page reports. Each names the dialog that the player saw, and does nothing if that has gone.
struct DialogEvent {
  struct Press {
    int button;
    /// Of a double click.
    bool is_second_click = false;
  };
  struct Focus {
    int button;
  };
  struct Text {
    std::string text;
  };
  /// By a click beside it, or a phone's Back button.
  struct Close {};

  /// As `Dialogs::Shown` has it.
  int version;
  std::variant<Press, Focus, Text, Close> what;
};

/// From the top, the progress of long work hides the flows' dialogs, which hide the status dialog.
class Dialogs {
 public:
  enum class Source : std::uint8_t { status, flow, progress };
  struct Shown {
    Source source;
    std::shared_ptr<const ui::Dialog> content;
    /// It stays the same while a dialog is shown again with new content.
    int id = 0;
    /// It changes whenever a button's index would mean another button.
    int version = 0;
    int focus = 0;
  };

  Dialogs(DialogHost& host, Scheduler& scheduler) : host_(&host), scheduler_(&scheduler) {}

  /// Follows the scheduler. The status dialog tells how the game stands, and is the one that is not modal.
  void update(std::optional<ControlDialog> status);
  /// Tells the page what has changed. `status_area` is in shares of the window.
  void publish(float scale, const std::string& toast, view::Rect status_area);

  // These two return the control that a button of the status dialog stands for.
  const input::Control* handle(const DialogEvent& event);
  const input::Control* press_focused();
  void close();
  /// Where there is nothing to move to but the last row, up and down scroll.
  void move_focus(Direction way);
  void scroll(int lines) { host_->scroll_dialog(lines); }
  /// How many items the page has put in a row.
  void set_columns(int columns) { columns_ = columns; }

  [[nodiscard]] const std::optional<Shown>& shown() const { return shown_; }
  /// Whether the game is out of the player's reach.
  [[nodiscard]] bool is_modal() const { return scheduler_->is_busy() || scheduler_->dialog() != nullptr; }
  [[nodiscard]] bool shows_progress() const {
    return shown_ && shown_->source == Source::progress && scheduler_->progress();
  }
  /// The dialog that asks for a key, if that is shown.
  [[nodiscard]] OpenDialog* key_question() const;

 private:
  void show(Source source, std::shared_ptr<const ui::Dialog> content, const DialogState& state);
  /// Null once the shown dialog has had its answer.
  [[nodiscard]] OpenDialog* open_dialog() const;
  void set_focus(int button);
  [[nodiscard]] bool takes(DialogEvent::Press press);

  DialogHost* host_;
  Scheduler* scheduler_;
  std::optional<Shown> shown_;
  std::vector<const input::Control*> status_answers_;
  DialogState status_state_;
  /// Flows' dialogs have ids from 1, the progress dialog has -1, and status dialogs count down from -2.
  int last_status_id_ = -1;
  std::optional<std::pair<int, ui::ButtonKey>> last_click_;
  int columns_ = 1;

  std::string published_;
  std::string published_toast_;
  int published_focus_ = 0;
};

}  // namespace gridcade
