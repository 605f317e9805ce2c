#include "presenters/arcade/versus_presenter.hpp"

#include "view/arcade/versus_view.hpp"

namespace gridcade::arcade {

std::optional<Command> VersusPresenter::press(const input::Press& press, const play::Playback& /*playback*/,
                                              screens::Feedback& /*feedback*/) {
  if (!press.control->direction || press.is_repeat) return {};
  return steer_as(press.player, *press.control->direction);
}

void VersusPresenter::draw(const play::Playback& playback, const view::Effects& /*effects*/, view::Scene& scene) {
  view::draw_versus(playback.moment<Versus>(), board_view(), scene);
}

Phrase VersusPresenter::instructions(const AnyState& /*state*/) const {
  return N_(
      "One of you is PacMan, with one life. The other steers the ghost in the ring, which cannot turn back. When "
      "PacMan is caught or clears the board, you change roles. The higher total wins. Each of you has four keys or a "
      "gamepad.");
}

void VersusPresenter::describe(const play::Playback& playback, const store::BestResult& /*best*/, ui::Hud& hud) {
  const auto& state = playback.now().as<Versus>();
  for (const PlayerId player : both_players)
    hud.stats.add_if_room(ui::player_score(state.scores(), player, player == state.pacman()));
  hud.stats.add_if_room({N_("ROUND"), state.round, ui::Stat::Form::ratio, state.rounds});
  if (!playback.is_live()) return;
  const bool is_first_pacman = state.pacman() == PlayerId::first;
  hud.hints.clear();
  hud.hints.add_if_room({input::control::moves, is_first_pacman ? N_("1: PacMan") : N_("1: the ghost")});
  hud.hints.add_if_room({second_moves, is_first_pacman ? N_("2: the ghost") : N_("2: PacMan")});
  hud.hints.add_if_room({{&input::control::pause}, N_("Pause")});
  hud.touch_hint = N_("Player 2 needs a keyboard or a second gamepad");
}

screens::Ending VersusPresenter::ending(const AnyState& state) {
  return {{screens::outcome_of_match(state.as<Versus>().scores())}};
}

}  // namespace gridcade::arcade
