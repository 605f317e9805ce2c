#include "code/view.hpp"

namespace gridcade::code {

void add_run_and_stop(Pane& pane, const screens::Navigator& navigator, Python& python, std::string run_text,
                      std::function<void()> run) {
  pane.buttons.push_back({.text = std::move(run_text), .look = Pane::Button::Look::main});
  const auto pause_and_run = [&navigator, run = std::move(run)] {
    // Drawing a game would slow the run down.
    navigator.shown_tab().screen().interrupt();
    run();
  };
  if (!python.loading().has_failed()) pane.buttons.back().action = pause_and_run;
  pane.buttons.push_back({translate("Stop")});
  if (python.is_running()) pane.buttons.back().action = [&python] { python.stop(); };
}

std::optional<Recording> shown_game_for_agent(const screens::Navigator& navigator, play::Environment& environment) {
  screens::GameTab& tab = navigator.shown_tab();
  const Recording& shown = tab.game_screen().playback().recording();
  Setup setup = shown.setup;
  if (tab.replay() == nullptr && tab.slot().game().is_in_progress()) setup.seed = Seed{environment.random_bits()};
  Recording game = new_recording(*shown.kind, setup);
  if (!tab.play().ask_for_help(play::HelpKind::hint, game)) return std::nullopt;
  return game;
}

void show_game(const screens::Navigator& navigator, Recording game, const std::string& title, bool rests) {
  screens::GameTab& tab = navigator.tab_of(*game.kind);
  screens::ReplayScreen& screen = tab.show_replay(std::move(game), {.text = title});
  if (!rests) screen.toggle(Toward::end);
}

ui::Note note_on_failure(const std::string& cause, int line) {
  return {line > 0 ? translate("Line {0}: {1}", {line, cause}) : cause, view::palette::coral};
}

}  // namespace gridcade::code
