#include "app/dialogs/status.hpp"

namespace gridcade::app {
namespace {

using ui::PlayAction;

ui::Button watch_button() { return {translate("Watch"), ui::Navigation::watch_from_start}; }

ui::Dialog pause_dialog(const PlayScreen& screen, const input::Keymap& keymap) {
  const std::string key = keymap.device == input::Device::pointer ? "" : keymap.label(control::pause);
  return {
      .heading = translate("PAUSED"),
      .paragraphs = {screen.title(), key.empty() ? translate("The game is waiting for you.")
                                                 : translate("Press {0} or a direction to go on.", {key})},
      .buttons = {
          {translate("Go on"), PlayAction::toggle_pause}, {translate("Restart"), PlayAction::restart}, watch_button()}};
}

ui::Dialog out_of_lives_dialog(const play::Game& game) {
  ui::Dialog dialog{.heading = translate("GAME OVER"),
                    .accent = view::palette::coral,
                    .paragraphs = {translate("No lives are left.")},
                    .buttons = {{translate("Play again"), PlayAction::restart},
                                {translate("Modes"), ui::Show{ui::DialogKind::modes}}}};
  if (const auto* const tour = std::get_if<play::Tour>(&game.mode)) {
    const TourPlan& plan = *game.kind().tour;
    dialog.paragraphs = {translate("You reached map {0} of {1}.", {plan.stop_of(tour->map) + 1, plan.stops.size()}),
                         translate("The tour goes on from the start of chapter {0}, with three new lives.",
                                   {plan.chapter_of(tour->map) + 1})};
    dialog.buttons.front().text = translate("Go on");
  }
  return dialog;
}

void add_record(const PlayScreen& screen, ui::Dialog& dialog) {
  const play::Game& game = screen.slot().game();
  const std::optional<std::int64_t> best = screen.slot().best().result;
  if (screen.has_set_record()) dialog.banner = translate("Your best so far!");
  if (game.playback.recording().practice) {
    dialog.paragraphs.push_back(translate("This was practice, so it sets no record."));
  } else if (best) {
    dialog.paragraphs.push_back(translate(screen.has_set_record() ? N_("Your old best: {0}.") : N_("Your best: {0}."),
                                          {screen.presenter().describe_result(*best)}));
  }
  if (const std::optional<std::int64_t> to_beat = game.result_to_beat()) {
    dialog.paragraphs.push_back(translate(game.kind().result(game.last()) > to_beat
                                              ? N_("You have beaten your friend's {0}!")
                                              : N_("Your friend's result: {0}."),
                                          {screen.presenter().describe_result(*to_beat)}));
  }
}

void add_race(const PlayScreen& screen, const play::Rival& rival, std::vector<std::string>& paragraphs) {
  const std::int64_t lead = screen.lead().value_or(0);
  const Phrase winner = lead > 0 ? N_("You have won the race.") : N_("The replay has won the race.");
  paragraphs.push_back(translate(lead == 0 ? N_("The race is a draw.") : winner));
  paragraphs.push_back(translate(
      "You: {0}. The replay: {1}.",
      {screen.presenter().describe_end(screen.slot().game().last()), screen.presenter().describe_end(rival.last())}));
}

ui::Dialog ending_dialog(const PlayScreen& screen) {
  const play::Game& game = screen.slot().game();
  ui::Dialog dialog = screen.presenter().summary(game.last());
  if (!game.last().digest().scores) add_record(screen, dialog);
  if (const play::Rival* const rival = game.rival()) add_race(screen, *rival, dialog.paragraphs);
  if (const std::optional<int> lives = game.lives()) {
    dialog.paragraphs.push_back(translate(
        can_go_on(game) ? N_("Lives left: {0}.") : N_("You have finished the tour! Lives left: {0}."), {*lives}));
  }
  const bool is_daily = daily_date_of(game).has_value();
  dialog.buttons.insert(dialog.buttons.begin(), {translate("Play again"), PlayAction::restart});
  if (has_next_map(game)) dialog.buttons.insert(dialog.buttons.begin(), {translate("Next map"), PlayAction::next_map});
  if (is_daily) dialog.buttons.push_back({translate("Copy result"), ui::Share::result});
  dialog.buttons.push_back(watch_button());
  if (!is_daily) dialog.buttons.push_back({translate("Share"), ui::Show{ui::DialogKind::sharing}});
  return dialog;
}

/// A task decides what comes next, in place of the game.
void offer_next_step(const play::Assignment& work, ui::Dialog& ending) {
  ending.buttons = {{translate("Hand in"), show_class(ui::ClassDialog::hand_in)},
                    {translate("Try again"), PlayAction::restart},
                    watch_button()};
  if (work.label.part < work.label.parts)
    ending.buttons.front() = {translate("Next puzzle"), ui::ClassAction{ui::ClassStep::play_part, work.label.part}};
}

ui::Dialog usual_ending(const PlayScreen& screen) {
  ui::Dialog dialog =
      screen.slot().game().lives() == 0 ? out_of_lives_dialog(screen.slot().game()) : ending_dialog(screen);
  if (std::holds_alternative<play::DraftTest>(screen.slot().game().mode))
    dialog.buttons.insert(dialog.buttons.begin(), {translate("Editor"), ui::Navigation::open_editor});
  return dialog;
}

}  // namespace

ui::Dialog status_dialog(const PlayScreen& screen, const input::Keymap& keymap) {
  if (screen.status_kind() == StatusKind::pause) return pause_dialog(screen, keymap);
  const AnyState& state = screen.playback().now();
  if (std::optional<ui::Dialog> question = screen.presenter().question(state)) return std::move(*question);
  std::optional<ui::Dialog> own = screen.presenter().own_ending(state);
  ui::Dialog dialog = own ? std::move(*own) : usual_ending(screen);
  if (const play::Assignment* const work = screen.slot().game().assignment()) offer_next_step(*work, dialog);
  return dialog;
}

}  // namespace gridcade::app
