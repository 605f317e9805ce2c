// A line that shows for some seconds, and does not stop the game.
#pragma once

#include "app/host.hpp"

namespace gridcade::app {

class Toasts {
 public:
  explicit Toasts(Host& host) : host_(&host) {}

  void show(std::string text) {
    constexpr double lifetime_ms = 6000;
    text_ = std::move(text);
    ends_ms_ = host_->steady_ms() + lifetime_ms;
    host_->announce(text_);
  }

  void dismiss() { text_.clear(); }
  void expire() {
    if (!text_.empty() && host_->steady_ms() >= ends_ms_) text_.clear();
  }

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::optional<double> due_ms() const { return text_.empty() ? std::nullopt : std::optional(ends_ms_); }

 private:
  Host* host_;
  std::string text_;
  double ends_ms_ = 0;
};

}  // namespace gridcade::app
