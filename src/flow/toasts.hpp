// A line that shows for some seconds, and does not stop the game.
#pragma once

#include <optional>
#include <string>

#include "flow/dialog_host.hpp"
#include "play/environment.hpp"

namespace gridcade {

class Toasts {
 public:
  Toasts(DialogHost& host, play::Environment& environment) : host_(&host), environment_(&environment) {}

  void show(std::string text) {
    constexpr double lifetime_ms = 6000;
    text_ = std::move(text);
    ends_ms_ = environment_->steady_ms() + lifetime_ms;
    host_->announce(text_);
  }
  void dismiss() { text_.clear(); }
  void expire() {
    if (!text_.empty() && environment_->steady_ms() >= ends_ms_) text_.clear();
  }

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::optional<double> due_ms() const { return text_.empty() ? std::nullopt : std::optional(ends_ms_); }

 private:
  DialogHost* host_;
  play::Environment* environment_;
  std::string text_;
  double ends_ms_ = 0;
};

}  // namespace gridcade
