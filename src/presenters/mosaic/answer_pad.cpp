#include "presenters/mosaic/answer_pad.hpp"

#include "formats/text.hpp"
#include "presenters/mosaic/words.hpp"
#include "view/mosaic/accounts.hpp"
#include "view/mosaic/mosaic_view.hpp"
#include "view/mosaic/speech.hpp"

namespace gridcade::mosaic {
namespace {

// Digits go by position too, since a Czech keyboard has letters there.
constexpr std::array<input::Control, 10> digits{{{"digit-1", N_("1"), {{{"Digit1"}, {"1"}}}},
                                                 {"digit-2", N_("2"), {{{"Digit2"}, {"2"}}}},
                                                 {"digit-3", N_("3"), {{{"Digit3"}, {"3"}}}},
                                                 {"digit-4", N_("4"), {{{"Digit4"}, {"4"}}}},
                                                 {"digit-5", N_("5"), {{{"Digit5"}, {"5"}}}},
                                                 {"digit-6", N_("6"), {{{"Digit6"}, {"6"}}}},
                                                 {"digit-7", N_("7"), {{{"Digit7"}, {"7"}}}},
                                                 {"digit-8", N_("8"), {{{"Digit8"}, {"8"}}}},
                                                 {"digit-9", N_("9"), {{{"Digit9"}, {"9"}}}},
                                                 {"digit-0", N_("0"), {{{"Digit0"}, {"0"}}}}}};
constexpr input::Control submit{"answer", N_("Give the answer"), {{{"enter"}}}, {input::PadButton::x}};
constexpr input::Control delete_digit{
    "delete-digit", N_("Delete a digit"), {{{"backspace"}, {"delete"}}}, {input::PadButton::left_trigger}};
// Z is for the Czech word.
constexpr input::Control has_remainder{
    "remainder", N_("It leaves a remainder"), {{{"r"}, {"z"}}}, {input::PadButton::y}};

constexpr auto pad_controls = [] {
  std::array<const input::Control*, digits.size() + 3> all{&submit, &has_remainder, &delete_digit};
  for (std::size_t index = 0; index < digits.size(); ++index) all[index + 3] = &digits[index];
  return all;
}();

/// As many as the largest result has.
constexpr std::size_t most_digits = 9;

Evaluation asked_in(const State& state) { return state.board.vortex(state.question().value_or(Reckoning{}).vertex); }

ControlDialog correction_dialog(const Answers::Mistake& mistake, const Board& board) {
  const Evaluation calculation = board.vortex(mistake.vertex);
  ControlDialog correction{{.heading = view::equation_of(calculation),
                            .accent = view::palette::orange,
                            .paragraphs = {correction_of(mistake, board)}}};
  correction.add_button(translate("Go on"), &submit);
  return correction;
}

}  // namespace

input::ActiveControls answer_controls() { return pad_controls; }

input::ActiveControls remainder_control() { return answer_controls().subspan(1, 1); }

bool AnswerPad::shows_correction(const State& state) const {
  return state.answers.mistake() && corrected_ != position_hash(state);
}

std::optional<Command> AnswerPad::press(const input::Control& control, const State& state) {
  if (shows_correction(state)) {
    if (&control == &submit) corrected_ = position_hash(state);
    return {};
  }
  typed_ = typed(state);
  typed_for_ = position_hash(state);
  if (&control == &has_remainder && asked_in(state).symbols[1].kind == Edge::Kind::divide) return give(std::nullopt);
  if (&control == &submit && !typed_.empty())
    return give(static_cast<std::int32_t>(parse_number(std::exchange(typed_, ""), 0, largest_result).value_or(0)));
  if (&control == &delete_digit && !typed_.empty()) typed_.pop_back();
  if (control.name.starts_with("digit") && typed_.size() < most_digits) typed_ += control.label.english();
  return {};
}

ControlDialog AnswerPad::dialog(const State& state) const {
  const std::optional<Answers::Mistake>& mistake = state.answers.mistake();
  if (mistake && shows_correction(state)) return correction_dialog(*mistake, state.board);
  const Evaluation calculation = asked_in(state);
  ControlDialog pad{{.heading = view::question_of(calculation),
                     .accent = view::palette::text,
                     .paragraphs = {typed(state) + "_"},
                     .item_look = ui::ItemLook::keypad}};
  if (state.options.has_clock) pad.dialog.facts = {ui::time_left(clock_ticks - state.tick)};
  for (const input::Control& digit : digits) pad.add_item(translate(digit.label), &digit, {});
  pad.add_button(translate("Delete"), &delete_digit);
  if (calculation.symbols[1].kind == Edge::Kind::divide) pad.add_button(translate("Remainder"), &has_remainder);
  pad.add_button(translate("OK"), &submit);
  return pad;
}

std::string AnswerPad::speech(const State& state) const {
  const std::optional<Answers::Mistake>& mistake = state.answers.mistake();
  if (mistake && shows_correction(state)) return correction_of(*mistake, state.board);
  return typed(state).empty() ? view::spoken_question(asked_in(state)) : typed(state);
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
