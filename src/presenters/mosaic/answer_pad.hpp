// Work it out: the question, what the player has typed for it, and the correction of a wrong answer.
#pragma once

#include "games/mosaic/state.hpp"
#include "screens/abilities.hpp"

namespace gridcade::mosaic {

input::ActiveControls answer_controls();
/// It stays in use between the questions, or a second press of its key would restart the game.
input::ActiveControls remainder_control();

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
  [[nodiscard]] std::string typed(const State& state) const { return typed_for_ == position_hash(state) ? typed_ : ""; }

  std::string typed_;
  Hash typed_for_ = {};
  Hash corrected_ = {};
};

ui::Stat right_answers(const Answers& answers);
/// Adds how the player has answered, sign by sign, to a game's ending.
void add_answers(const Answers& answers, ui::Dialog& ending);

}  // namespace gridcade::mosaic
