#include "flow/scheduler.hpp"

#include <algorithm>
#include <ranges>

#include "flow/open_dialog.hpp"

namespace gridcade {
namespace {

constexpr double unnoticed_ms = 250;

}  // namespace

void Scheduler::start(Flow<> flow) {
  const bool follows = running_ != nullptr && !running_->is_in_background;
  (follows ? followers_ : queue_).push_back({std::move(flow)});
}

void Scheduler::start_in_background(Flow<> flow) {
  background_.push_back({.flow = std::move(flow), .is_in_background = true});
}

bool Scheduler::resume(Task& task) {
  running_ = &task;
  task.wait = nullptr;
  task.step.resume();
  running_ = nullptr;
  return task.flow.handle().done();
}

bool Scheduler::run() {
  bool has_run = false;
  const auto run_background = [&](bool only_new) {
    for (auto task = background_.begin(); task != background_.end();) {
      const bool is_due = only_new ? task->wait == nullptr : task->can_run();
      has_run = has_run || is_due;
      task = is_due && resume(*task) ? background_.erase(task) : std::next(task);
    }
  };
  run_background(/*only_new=*/false);
  has_run = run_foreground() || has_run;
  // A browser allows some things, such as copying, only within the event that asked for them.
  run_background(/*only_new=*/true);
  return has_run;
}

bool Scheduler::run_foreground() {
  // On most frames there is nothing to do, and reading the clock is a call into the browser.
  was_busy_ = was_busy_ && is_busy();
  if (!is_busy()) return false;
  if (!std::exchange(was_busy_, true)) {
    busy_since_ms_ = environment_->steady_ms();
    progress_ = 0;
  }
  bool has_run = false;
  for (slice_.emplace(*environment_); is_busy();) {
    if (!is_working()) stack_.splice(stack_.end(), queue_, queue_.begin());
    if (!stack_.back().can_run()) break;
    has_run = true;
    if (resume(stack_.back())) {
      stack_.pop_back();
      if (OpenDialog* const uncovered = dialog()) uncovered->report_change();
    } else if (is_working()) {
      break;
    }
    queue_followers();
  }
  was_busy_ = is_busy();
  return has_run;
}

void Scheduler::cancel() {
  if (!is_working()) return;
  stack_.pop_back();
  queue_followers();
  if (OpenDialog* const uncovered = dialog()) uncovered->report_change();
  was_busy_ = false;
}

void Scheduler::close_dialogs() {
  stack_.remove_if([](const Task& task) { return task.is_asking(); });
}

bool Scheduler::is_busy() const { return is_working() || !queue_.empty(); }

std::optional<float> Scheduler::progress() const {
  const bool is_slow = was_busy_ && is_working() && environment_->steady_ms() >= busy_since_ms_ + unnoticed_ms;
  return is_slow ? std::optional(progress_) : std::nullopt;
}

std::optional<double> Scheduler::due_ms() const {
  const bool can_run = is_working() ? stack_.back().can_run() : !queue_.empty();
  if (can_run || std::ranges::any_of(background_, &Task::can_run)) return environment_->steady_ms();
  return is_busy() && !progress() ? std::optional(busy_since_ms_ + unnoticed_ms) : std::nullopt;
}

OpenDialog* Scheduler::dialog() const {
  for (const Task& task : stack_ | std::views::reverse) {
    if (task.is_asking()) return task.wait->dialog;
  }
  return nullptr;
}

void Scheduler::suspend(std::coroutine_handle<> step, Wait& wait) {
  running_->step = step;
  running_->wait = &wait;
}

bool Scheduler::has_time(float progress) {
  if (running_->is_in_background) return false;
  progress_ = progress;
  return slice_ && slice_->has_time();
}

}  // namespace gridcade
