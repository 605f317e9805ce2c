#include "app/dialogs/choices.hpp"

namespace gridcade::app {

ui::Choice choice_among(Phrase label, std::vector<std::string> names, int chosen, const ActionFor& action_for) {
  ui::Choice choice{translate(label), {}, chosen};
  for (int index = 0; std::string& name : names)
    choice.options.push_back({std::move(name), action_for(index++), ui::Then::stay});
  return choice;
}

ui::Choice stepper(Phrase label, int value, int least, int most, const ActionFor& action_for) {
  return choice_among(label, {"−10", "−1", std::to_string(value), "+1", "+10"}, 2, [&](int index) {
    constexpr std::array steps{-10, -1, 0, 1, 10};
    return action_for(std::clamp(value + steps[static_cast<std::size_t>(index)], least, most));
  });
}

ui::Choice choice_of(const Option& option, int value, const ActionFor& action_for) {
  std::vector<std::string> names;
  for (int index = 0; index < std::ssize(option.names); ++index) names.push_back(label_of(option, index));
  ui::Choice choice = names.empty() ? stepper(option.label, value, option.least, option.most, action_for)
                                    : choice_among(option.label, std::move(names), value, action_for);
  choice.explanation = translate(option.explanation);
  return choice;
}

}  // namespace gridcade::app
