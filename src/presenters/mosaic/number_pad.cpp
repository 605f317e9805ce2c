#include "presenters/mosaic/number_pad.hpp"

#include "formats/text.hpp"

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
// Z stands for "zbytek", which is Czech for remainder.
constexpr input::Control has_remainder{
    "remainder", N_("It leaves a remainder"), {{{"r"}, {"z"}}}, {input::PadButton::y}};
constexpr input::Control change_sign{
    "change-sign", N_("Minus"), {{{"-"}, {"NumpadSubtract"}}}, {input::PadButton::right_trigger}};

/// The first two are shown as hints, and the minus comes last.
template <class... Controls>
constexpr auto pad_with(const Controls*... first) {
  std::array<const input::Control*, sizeof...(first) + digits.size() + 1> all{first...};
  for (std::size_t index = 0; index < digits.size(); ++index) all[sizeof...(first) + index] = &digits[index];
  all.back() = &change_sign;
  return all;
}
constexpr auto pad_controls = pad_with(&submit, &has_remainder, &delete_digit);
constexpr auto without_remainder = pad_with(&submit, &delete_digit);

/// As many as the largest result has.
constexpr std::size_t most_digits = 9;

}  // namespace

input::ActiveControls answer_controls() { return pad_controls; }

input::ActiveControls answer_controls(ExtraKey extra) {
  const input::ActiveControls all = extra == ExtraKey::remainder ? answer_controls() : without_remainder;
  return all.first(all.size() - (extra == ExtraKey::minus ? 0 : 1));
}

input::ActiveControls remainder_control() { return answer_controls().subspan(1, 1); }

std::optional<Command> NumberPad::press(const input::Control& control, ExtraKey extra, Hash position) {
  typed_ = typed(position);
  typed_for_ = position;
  if (&control == &has_remainder && extra == ExtraKey::remainder) return give(std::nullopt);
  if (const auto number = parse_number(typed_, -largest_result, largest_result); number && &control == &submit) {
    typed_.clear();
    return give(static_cast<std::int32_t>(*number));
  }
  if (&control == &change_sign) typed_ = typed_.starts_with('-') ? typed_.substr(1) : "-" + typed_;
  if (&control == &delete_digit && !typed_.empty()) typed_.pop_back();
  if (control.name.starts_with("digit") && typed_.size() < most_digits) typed_ += control.label.english();
  return {};
}

ControlDialog NumberPad::dialog(std::string question, ExtraKey extra, Hash position) const {
  std::string shown = typed(position);
  if (shown.starts_with('-')) shown.replace(0, 1, "−");
  ControlDialog pad{{.heading = std::move(question),
                     .accent = view::palette::text,
                     .paragraphs = {shown + "_"},
                     .item_look = ui::ItemLook::keypad}};
  for (const input::Control& digit : digits) pad.add_item(translate(digit.label), &digit, {});
  pad.add_button(translate("Delete"), &delete_digit);
  if (extra == ExtraKey::remainder) pad.add_button(translate("Remainder"), &has_remainder);
  if (extra == ExtraKey::minus) pad.add_button(translate(change_sign.label), &change_sign);
  pad.add_button(translate("OK"), &submit);
  return pad;
}

ControlDialog NumberPad::correction(std::string equation, std::string sentence) {
  ControlDialog dialog{
      {.heading = std::move(equation), .accent = view::palette::orange, .paragraphs = {std::move(sentence)}}};
  dialog.add_button(translate("Go on"), &submit);
  return dialog;
}

void NumberPad::press_in_correction(const input::Control& control, Hash position) {
  if (&control == &submit) corrected_ = position;
}

}  // namespace gridcade::mosaic
