// Runs flows in order and in slices of time, so that inputs act one after another and the page never freezes.
#pragma once

#include <list>

#include "flow/flow.hpp"
#include "play/environment.hpp"

namespace gridcade {

struct OpenDialog;

/// What a suspended flow waits for. It lives in that flow.
struct Wait {
  bool is_over = false;
  /// If it waits for the player, rather than for the database or the browser.
  OpenDialog* dialog = nullptr;
};

/// One flow runs at a time, until it ends or waits for the player. Only then does the next one start, over it.
class Scheduler {
 public:
  explicit Scheduler(play::Environment& environment) : environment_(&environment) {}

  /// What a flow starts comes straight after it. What is started from outside comes last.
  void start(Flow<> flow);
  /// Input does not wait for such a flow. It must not show a dialog.
  void start_in_background(Flow<> flow);
  /// Works for one slice of time, and returns whether it did anything.
  bool run();

  /// Destroys the flow that is at work.
  void cancel();
  /// Destroys the flows that wait for the player.
  void close_dialogs();
  /// The work that is queued now may take this much longer before its progress is shown.
  void delay_progress(double ms) { busy_since_ms_ += ms; }

  /// Whether input has to wait.
  [[nodiscard]] bool is_busy() const;
  /// From 0 to 1. Nothing until it has been busy for long enough to say so.
  [[nodiscard]] std::optional<float> progress() const;
  /// When `run` or `progress` has something new, short of an answer from the database or the browser.
  [[nodiscard]] std::optional<double> due_ms() const;
  /// The topmost that waits for its answer, if any does.
  [[nodiscard]] OpenDialog* dialog() const;

  // For the flow that is running.
  void suspend(std::coroutine_handle<> step, Wait& wait);
  /// Notes the progress, and returns whether the flow may go on without a break.
  bool has_time(float progress);

 private:
  struct Task {
    Flow<> flow;
    std::coroutine_handle<> step = flow.handle();
    Wait* wait = nullptr;
    bool is_in_background = false;

    [[nodiscard]] bool can_run() const { return wait == nullptr || wait->is_over; }
    [[nodiscard]] bool is_asking() const { return !can_run() && wait->dialog != nullptr; }
  };

  /// Returns whether the task has ended.
  bool resume(Task& task);
  [[nodiscard]] bool is_working() const { return !stack_.empty() && !stack_.back().is_asking(); }
  bool run_foreground();
  void queue_followers() { queue_.splice(queue_.begin(), followers_); }

  play::Environment* environment_;
  /// The flows that have begun. All but the last wait for the player.
  std::list<Task> stack_;
  /// Those that the last of them has started.
  std::list<Task> followers_;
  std::list<Task> queue_;
  std::list<Task> background_;
  Task* running_ = nullptr;
  std::optional<play::TimeSlice> slice_;
  bool was_busy_ = false;
  double busy_since_ms_ = 0;
  float progress_ = 0;
};

}  // namespace gridcade
