#include "screens/shortcuts.hpp"

namespace gridcade::screens {

void Shortcuts::clear() {
  listed_.clear();
  offered_.clear();
  actions_.clear();
}

void Shortcuts::add(const input::Control& control, Action action, bool is_offered) {
  listed_.push_back(&control);
  if (!is_offered) return;
  offered_.push_back(&control);
  actions_.emplace_back(std::move(action));
}

void Shortcuts::add_for_screen(input::ActiveControls controls) {
  listed_.insert(listed_.end(), controls.begin(), controls.end());
  offered_.insert(offered_.end(), controls.begin(), controls.end());
  actions_.resize(offered_.size());
}

bool Shortcuts::offers(const input::Control& control) const {
  return std::ranges::find(offered_, &control) != offered_.end();
}

const Action* Shortcuts::action_of(const input::Control& control) const {
  const auto found = std::ranges::find(offered_, &control);
  if (found == offered_.end()) return nullptr;
  const std::optional<Action>& action = actions_[static_cast<std::size_t>(found - offered_.begin())];
  return action ? &*action : nullptr;
}

}  // namespace gridcade::screens
