// Which controls a screen or a dialog has, and what they do. Keys, buttons, menus and the help all go by this.
#pragma once

#include "flow/action.hpp"
#include "input/bindings.hpp"

namespace gridcade::screens {

class Shortcuts {
 public:
  /// Keeps its memory.
  void clear() {
    listed_.clear();
    offered_.clear();
    actions_.clear();
  }

  /// What is added first gets a button that two controls have. A control that is not offered now is only listed.
  void add(const input::Control& control, Action action, bool is_offered = true) {
    listed_.push_back(&control);
    if (!is_offered) return;
    offered_.push_back(&control);
    actions_.emplace_back(std::move(action));
  }

  /// The screen itself is given the presses and releases of these.
  void add_for_screen(input::ActiveControls controls) {
    listed_.insert(listed_.end(), controls.begin(), controls.end());
    offered_.insert(offered_.end(), controls.begin(), controls.end());
    actions_.resize(offered_.size());
  }

  [[nodiscard]] input::ActiveControls offered() const { return offered_; }
  /// For choosing keys.
  [[nodiscard]] input::ActiveControls listed() const { return listed_; }
  [[nodiscard]] bool offers(const input::Control& control) const { return std::ranges::contains(offered_, &control); }

  /// Null if the control is not offered, or is for the screen.
  [[nodiscard]] const Action* action_of(const input::Control& control) const {
    const auto found = std::ranges::find(offered_, &control);
    if (found == offered_.end()) return nullptr;
    const std::optional<Action>& action = actions_[static_cast<std::size_t>(found - offered_.begin())];
    return action ? &*action : nullptr;
  }

 private:
  std::vector<const input::Control*> listed_;
  std::vector<const input::Control*> offered_;
  /// One for each that is offered.
  std::vector<std::optional<Action>> actions_;
};

}  // namespace gridcade::screens
