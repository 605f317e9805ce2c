#include "app/tasks.hpp"

#include <utility>

namespace gridcade::app {
namespace {

constexpr double unnoticed_ms = 250;

}  // namespace

void Tasks::insert(Task task) {
  if (queue_.empty()) {
    busy_since_ms_ = environment_->steady_ms();
    progress_ = 0;
  }
  queue_.insert(insert_before_.value_or(queue_.end()), std::move(task));
}

void Tasks::delay_progress(double ms) { busy_since_ms_ += ms; }

void Tasks::add(Work work) { insert({std::move(work)}); }

void Tasks::then(Callback action, Callback if_cancelled) {
  auto work = [action = std::move(action)] {
    action();
    return std::optional<float>();
  };
  insert({std::move(work), std::move(if_cancelled)});
}

void Tasks::wait(std::function<void(Callback)> begin) {
  const auto is_ready = std::make_shared<bool>();
  then([begin = std::move(begin), is_ready] { begin([is_ready] { *is_ready = true; }); });
  insert({[] { return std::optional<float>(); }, nullptr, is_ready});
}

bool Tasks::can_run() const { return !queue_.empty() && (!queue_.front().is_ready || *queue_.front().is_ready); }

bool Tasks::run() {
  if (!can_run()) return false;
  const play::TimeSlice slice(*environment_);
  do {
    insert_before_ = std::next(queue_.begin());
    const std::optional<float> progress = queue_.front().work();
    insert_before_.reset();
    progress_ = progress.value_or(progress_);
    if (!progress) queue_.pop_front();
  } while (can_run() && slice.has_time());
  return true;
}

void Tasks::cancel() {
  for (const Task& task : std::exchange(queue_, {})) {
    if (task.if_cancelled) task.if_cancelled();
  }
}

std::optional<float> Tasks::progress() const {
  const bool is_slow = is_busy() && environment_->steady_ms() >= busy_since_ms_ + unnoticed_ms;
  return is_slow ? std::optional(progress_) : std::nullopt;
}

std::optional<double> Tasks::due_ms() const {
  if (can_run()) return environment_->steady_ms();
  return is_busy() && !progress() ? std::optional(busy_since_ms_ + unnoticed_ms) : std::nullopt;
}

}  // namespace gridcade::app
