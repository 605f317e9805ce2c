// A dialog for which a flow waits.
#pragma once

#include <memory>
#include <variant>

#include "flow/scheduler.hpp"
#include "input/button.hpp"
#include "ui/dialog_focus.hpp"

namespace gridcade {

/// What outlasts one answer, where a flow shows the same dialog again with new content.
struct DialogState {
  /// Tells it from every other dialog. It is 0 until the dialog is first shown.
  int id = 0;
  std::optional<ui::ButtonKey> focus = std::nullopt;
  /// What its field holds.
  std::optional<std::string> text = std::nullopt;
};

/// It has one reply, after which nothing reaches it.
struct OpenDialog {
  struct Closed {};
  struct Pressed {
    std::size_t answer;
  };
  /// What it shows may be out of date: another flow has run over it, or another tab has stored something.
  struct Changed {};
  using Reply = std::variant<Closed, Pressed, Changed, input::Button>;

  std::shared_ptr<const ui::Dialog> content;
  DialogState* state;
  bool follows_changes = false;
  /// Any key or gamepad button that can be bound is its reply.
  bool takes_key = false;
  Wait wait = {};
  Reply reply = Closed{};

  void give(Reply given) {
    if (!std::exchange(wait.is_over, true)) reply = std::move(given);
  }
  void report_change() {
    if (follows_changes) give(Changed{});
  }
};

}  // namespace gridcade
