// A dialog whose buttons stand for values of one type.
#pragma once

#include <functional>
#include <vector>

#include "core/setup.hpp"
#include "ui/dialog.hpp"

namespace gridcade {

template <class Answer>
struct Question {
  ui::Dialog dialog;
  std::vector<Answer> answers = {};
  /// With one, that is the answer as soon as the dialog may be out of date.
  std::optional<Answer> on_change = std::nullopt;

  /// It can go anywhere in this question's dialog.
  ui::Button button(std::string text, Answer answer) {
    answers.push_back(std::move(answer));
    return {std::move(text), answers.size() - 1};
  }
  /// These add to the last row of buttons. Closing gives no answer.
  void add_button(std::string text, Answer answer) {
    dialog.buttons.push_back(button(std::move(text), std::move(answer)));
  }
  void add_close_button(std::string text) { dialog.buttons.push_back({std::move(text)}); }
  ui::Item& add_item(std::string text, Answer answer, ui::Note note, std::optional<view::Picture> picture = {}) {
    return dialog.items.emplace_back(button(std::move(text), std::move(answer)), std::move(note), std::move(picture));
  }

  using AnswerFor = std::function<Answer(int value)>;
  /// A row of buttons, one for each name.
  ui::Choice choice(std::string label, std::vector<std::string> names, int chosen, const AnswerFor& answer_for) {
    ui::Choice row{std::move(label), {}, chosen};
    for (int index = 0; std::string& name : names) row.options.push_back(button(std::move(name), answer_for(index++)));
    return row;
  }
  /// The value between buttons that change it by 1 and by 10, as far as its range allows.
  ui::Choice stepper(std::string label, int value, int least, int most, const AnswerFor& answer_for) {
    return choice(std::move(label), {"−10", "−1", std::to_string(value), "+1", "+10"}, 2, [&](int index) {
      constexpr std::array steps{-10, -1, 0, 1, 10};
      return answer_for(std::clamp(value + steps[static_cast<std::size_t>(index)], least, most));
    });
  }
  ui::Choice choice_of(const Option& option, int value, const AnswerFor& answer_for) {
    std::vector<std::string> names;
    for (int each = 0; std::cmp_less(each, option.names.size()); ++each) names.push_back(label_of(option, each));
    ui::Choice row = names.empty() ? stepper(translate(option.label), value, option.least, option.most, answer_for)
                                   : choice(translate(option.label), std::move(names), value, answer_for);
    row.explanation = translate(option.explanation);
    return row;
  }
};

/// For a row of chapters: "1", "2" and so on.
inline std::vector<std::string> numbers_up_to(std::size_t count) {
  std::vector<std::string> numbers;
  for (std::size_t number = 1; number <= count; ++number) numbers.push_back(std::to_string(number));
  return numbers;
}

}  // namespace gridcade
