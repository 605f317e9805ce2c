#include "app/dialogs/choices.hpp"

#include "formats/text.hpp"

namespace gridcade::app {

ui::Choice choice_among(const char* label, std::vector<std::string> names, int chosen, const ActionFor& action_for) {
  ui::Choice choice{translate(label), {}, chosen};
  for (int index = 0; std::string& name : names)
    choice.options.push_back({std::move(name), action_for(index++), ui::Then::stay});
  return choice;
}

ui::Choice stepper(const char* label, int value, int least, int most, const ActionFor& action_for) {
  return choice_among(label, {"−10", "−1", std::to_string(value), "+1", "+10"}, 2, [&](int index) {
    constexpr std::array steps{-10, -1, 0, 1, 10};
    return action_for(std::clamp(value + steps[static_cast<std::size_t>(index)], least, most));
  });
}

ui::Choice choice_of(const Option& option, int value, const ActionFor& action_for) {
  std::vector<std::string> names;
  for (const std::string_view name : option.names) names.push_back(translate_word(name));
  ui::Choice choice = names.empty() ? stepper(option.label, value, option.least, option.most, action_for)
                                    : choice_among(option.label, std::move(names), value, action_for);
  choice.explanation = translate(option.explanation);
  return choice;
}

std::string translate_word(std::string_view word) {
  const std::string text(word);
  return text.empty() || is_digit(static_cast<unsigned char>(text.front())) ? text : translate(text.c_str());
}

}  // namespace gridcade::app
