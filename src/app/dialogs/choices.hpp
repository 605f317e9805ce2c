// Rows of buttons for choosing a value.
#pragma once

#include <functional>

#include "ui/dialog.hpp"

namespace gridcade::app {

using ActionFor = std::function<ui::Action(int value)>;

ui::Choice choice_among(Phrase label, std::vector<std::string> names, int chosen, const ActionFor& action_for);
/// The value between buttons that change it by 1 and by 10, as far as its range allows.
ui::Choice stepper(Phrase label, int value, int least, int most, const ActionFor& action_for);
ui::Choice choice_of(const Option& option, int value, const ActionFor& action_for);

}  // namespace gridcade::app
