// Work it out: the question, what the player has typed for it, and the correction of a wrong answer.
#pragma once

#include "presenters/mosaic/number_pad.hpp"

namespace gridcade::mosaic {

class AnswerPad {
 public:
  /// Whether there is a question or a correction to show.
  [[nodiscard]] bool is_open(const State& state) const { return state.question() || shows_correction(state); }
  /// It must be open. Returns the answer, once one is complete.
  std::optional<Command> press(const input::Control& control, const State& state);
  [[nodiscard]] ControlDialog dialog(const State& state) const;
  /// For screen readers.
  [[nodiscard]] std::string speech(const State& state) const;

 private:
  [[nodiscard]] bool shows_correction(const State& state) const;

  NumberPad pad_;
};

ui::Stat right_answers(const Answers& answers);
/// Adds how the player has answered, sign by sign, to a game's ending.
void add_answers(const Answers& answers, ui::Dialog& ending);

}  // namespace gridcade::mosaic
