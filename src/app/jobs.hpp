// Work that may take long, done in slices between frames, so that the page never freezes.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "platform/page.hpp"

namespace gridcade::app {

struct Job {
  /// Does a little, and gives its progress from 0 to 1; nothing once it has finished.
  std::function<std::optional<float>()> work;
  std::function<void()> cancelled = [] {};
};

class Jobs {
 public:
  /// They run in the order in which they were added.
  void add(Job job) { queue_.push_back(std::move(job)); }

  /// Works for one slice, and asks the page for another if any work is left.
  void run(platform::TimeSlice slice = platform::TimeSlice()) {
    while (!queue_.empty() && slice.has_time()) {
      // A job may add others, which would move it.
      Job job = std::move(queue_.front());
      queue_.erase(queue_.begin());
      progress_ = job.work();
      if (progress_) queue_.insert(queue_.begin(), std::move(job));
    }
    if (!queue_.empty()) platform::ask_for_time();
  }

  void cancel() {
    for (const Job& job : std::exchange(queue_, {})) job.cancelled();
  }

  /// Nothing when there is no work.
  [[nodiscard]] std::optional<float> progress() const {
    return queue_.empty() ? std::nullopt : std::optional(progress_.value_or(0));
  }

 private:
  std::vector<Job> queue_;
  std::optional<float> progress_;
};

}  // namespace gridcade::app
