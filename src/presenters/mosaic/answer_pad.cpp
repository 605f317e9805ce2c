#include "presenters/mosaic/answer_pad.hpp"

#include "presenters/mosaic/words.hpp"
#include "view/mosaic/accounts.hpp"
#include "view/mosaic/mosaic_view.hpp"
#include "view/mosaic/speech.hpp"

namespace gridcade::mosaic {
namespace {

Evaluation asked_in(const State& state) { return state.board.vortex(state.question().value_or(Reckoning{}).vertex); }

ExtraKey extra_key_in(const State& state) {
  return asked_in(state).symbols[1].kind == Edge::Kind::divide ? ExtraKey::remainder : ExtraKey::none;
}

}  // namespace

bool AnswerPad::shows_correction(const State& state) const {
  return state.answers.mistake() && !pad_.is_corrected(position_hash(state));
}

std::optional<Command> AnswerPad::press(const input::Control& control, const State& state) {
  if (!shows_correction(state)) return pad_.press(control, extra_key_in(state), position_hash(state));
  pad_.press_in_correction(control, position_hash(state));
  return {};
}

ControlDialog AnswerPad::dialog(const State& state) const {
  const std::optional<Answers::Mistake>& mistake = state.answers.mistake();
  if (mistake && shows_correction(state)) {
    return NumberPad::correction(view::equation_of(state.board.vortex(mistake->vertex)),
                                 correction_of(*mistake, state.board));
  }
  ControlDialog pad = pad_.dialog(view::question_of(asked_in(state)), extra_key_in(state), position_hash(state));
  if (state.options.has_clock) pad.dialog.facts = {ui::time_left(clock_ticks - state.tick)};
  return pad;
}

std::string AnswerPad::speech(const State& state) const {
  const std::optional<Answers::Mistake>& mistake = state.answers.mistake();
  if (mistake && shows_correction(state)) return correction_of(*mistake, state.board);
  const std::string typed = pad_.typed(position_hash(state));
  return typed.empty() ? view::spoken_question(asked_in(state).symbols) : typed;
}

ui::Stat right_answers(const Answers& answers) {
  const auto [right, wrong] = answers.total();
  return {N_("RIGHT"), right, ui::Stat::Form::ratio, right + wrong};
}

void add_answers(const Answers& answers, ui::Dialog& ending) {
  ending.facts.back() = right_answers(answers);
  constexpr std::array names{N_("{0} in adding"), N_("{0} in subtracting"), N_("{0} in multiplying"),
                             N_("{0} in dividing")};
  std::string mistakes;
  for (std::size_t index = 0; index < all_operators.size(); ++index) {
    const int wrong = answers.count(all_operators[index]).wrong;
    if (wrong > 0) add_to_list(mistakes, translate(names[index], {wrong}));
  }
  const Phrase flawless = answers.total().right > 0 ? N_("You made no mistake.") : N_("You have not answered any sum.");
  ending.paragraphs = {mistakes.empty() ? translate(flawless) : translate("Mistakes: {0}.", {mistakes})};
}

}  // namespace gridcade::mosaic
