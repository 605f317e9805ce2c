#include "screens/status.hpp"
#include "ui/calendar.hpp"

namespace gridcade::screens {
namespace {

void put_first(ControlDialog& ending, std::string text, const input::Control& control) {
  ending.dialog.buttons.insert(ending.dialog.buttons.begin(), ending.button(std::move(text), &control));
}

ControlDialog out_of_lives_dialog(const play::Game& game) {
  ControlDialog ending{{.heading = translate("GAME OVER"),
                        .accent = view::palette::coral,
                        .paragraphs = {translate("No lives are left.")}}};
  const auto* const tour = std::get_if<play::Tour>(&game.mode);
  if (tour != nullptr) {
    const TourPlan& plan = *game.kind().tour;
    ending.dialog.paragraphs = {
        translate("You reached map {0} of {1}.", {plan.stop_of(tour->map) + 1, plan.stops.size()}),
        translate("The tour goes on from the start of chapter {0}, with three new lives.",
                  {plan.chapter_of(tour->map) + 1})};
  }
  ending.add_button(tour != nullptr ? translate("Go on") : translate("Play again"), &control::restart);

  return ending;
}

void add_record(const PlayScreen& screen, ui::Dialog& dialog) {
  const play::Game& game = screen.slot().game();
  const std::optional<std::int64_t> best = screen.slot().best().result;
  if (screen.has_set_record()) dialog.banner = translate("Your best so far!");
  if (screen.has_set_record() && best && !dialog.portrait) dialog.portrait = ui::picture_of_record();
  if (game.playback.recording().practice) {
    dialog.paragraphs.push_back(translate("This was practice, so it sets no record."));
  } else if (best) {
    dialog.paragraphs.push_back(translate(screen.has_set_record() ? N_("Your old best: {0}.") : N_("Your best: {0}."),
                                          {screen.definition().results.describe(*best)}));
  }
  if (const std::optional<std::int64_t> to_beat = game.result_to_beat()) {
    dialog.paragraphs.push_back(translate(game.kind().result(game.last()) > to_beat
                                              ? N_("You have beaten your friend's {0}!")
                                              : N_("Your friend's result: {0}."),
                                          {screen.definition().results.describe(*to_beat)}));
  }
}

void add_race(const PlayScreen& screen, const play::Rival& rival, std::vector<std::string>& paragraphs) {
  const auto describe = [&](const AnyState& last) {
    const JudgingRaces* const judge = screen.presenter().as<JudgingRaces>();
    return judge != nullptr ? judge->describe_end(last) : screen.definition().results.describe(last.digest().score);
  };
  const std::int64_t lead = screen.lead().value_or(0);
  const Phrase winner = lead > 0 ? N_("You have won the race.") : N_("The replay has won the race.");
  paragraphs.push_back(translate(lead == 0 ? N_("The race is a draw.") : winner));
  paragraphs.push_back(
      translate("You: {0}. The replay: {1}.", {describe(screen.slot().game().last()), describe(rival.last())}));
}

void complete(const PlayScreen& screen, ControlDialog& ending) {
  const play::Game& game = screen.slot().game();
  if (!game.playback.recording().is_for_two()) add_record(screen, ending.dialog);
  if (const play::Rival* const rival = game.rival()) add_race(screen, *rival, ending.dialog.paragraphs);
  if (const std::optional<int> lives = game.lives()) {
    ending.dialog.paragraphs.push_back(translate(
        can_go_on(game) ? N_("Lives left: {0}.") : N_("You have finished the tour! Lives left: {0}."), {*lives}));
  }

  put_first(ending, translate("Play again"), control::restart);
  if (has_next_map(game)) put_first(ending, translate("Next maze"), control::next_map);
  ending.add_button(translate("Watch"), &control::watch_from_start);
  ending.add_button(translate("Share"), &control::share);
}

/// Shows the daily rank in place of any other, and swaps Share for Share result, which gives no move away.
void add_daily_verdict(const std::optional<DailyVerdict>& verdict, std::int64_t now_ms, ControlDialog& ending) {
  for (ui::Button& button : ending.dialog.buttons) {
    if (button.answer && ending.answers[*button.answer] == &control::share)
      button = ending.button(translate("Share result"), &control::share_result);
  }
  const std::optional<DailyRank> rank = verdict ? verdict->rank : std::nullopt;
  ending.dialog.portrait = rank.transform([](const DailyRank& each) { return each.picture; });
  ending.dialog.meter = rank.transform([](const DailyRank& each) { return each.meter; });
  std::string line = verdict && verdict->streak > 0 ? ui::describe_streak(verdict->streak) : "";
  add_to_list(line, ui::time_until_new_games(now_ms), " · ");
  ending.dialog.paragraphs.insert(ending.dialog.paragraphs.begin(), std::move(line));
}

/// A task decides what comes next, in place of the game.
void offer_next_step(const play::Assignment& work, ControlDialog& ending) {
  const bool is_last = work.label.part >= work.label.parts;
  ending.dialog.buttons.clear();
  ending.add_button(is_last ? translate("Hand in") : translate("Next puzzle"),
                    is_last ? &control::hand_in : &control::next_part);
  ending.add_button(translate("Try again"), &control::restart);
  ending.add_button(translate("Watch"), &control::watch_from_start);
}

ControlDialog ending_dialog(GameTab& tab, std::int64_t now_ms) {
  const play::Game& game = tab.slot().game();
  Ending ending =
      game.lives() == 0 ? Ending{out_of_lives_dialog(game), true} : tab.play().presenter()->ending(game.last());
  tab.flows().amend_ending(ending.dialog);
  if (!ending.is_complete) complete(tab.play(), ending.dialog);
  if (daily_game_of(game)) add_daily_verdict(tab.daily_verdict(), now_ms, ending.dialog);
  if (std::holds_alternative<play::DraftTest>(game.mode))
    put_first(ending.dialog, translate("Editor"), control::editor);
  if (const play::Assignment* const work = game.assignment()) offer_next_step(*work, ending.dialog);
  if (ending.follow_up != nullptr) {
    std::vector<ui::Button>& buttons = ending.dialog.dialog.buttons;
    buttons.insert(buttons.begin() + 1, ending.dialog.button(translate(ending.follow_up->label), ending.follow_up));
  }
  return std::move(ending.dialog);
}

}  // namespace

std::optional<ControlDialog> status_dialog(GameTab& tab, std::int64_t now_ms) {
  const PlayScreen& screen = tab.play();
  switch (tab.screen().status_kind()) {
    case StatusKind::none:
      return std::nullopt;

    case StatusKind::question:
      return screen.presenter().as<Asking>()->question(screen.playback().now());
    case StatusKind::ending:
      return ending_dialog(tab, now_ms);
  }
  std::unreachable();
}

}  // namespace gridcade::screens
