// Versus in the page.
#pragma once

#include "games/arcade/versus/rules.hpp"
#include "presenters/arcade/presenter.hpp"
#include "view/arcade/versus_view.hpp"

namespace gridcade::arcade {

constexpr input::Control second_players(std::string_view name, Phrase label, Direction way, std::string_view key) {
  return {.name = name, .label = label, .keys = {{{key}}}, .direction = way, .player = PlayerId::second};
}
inline constexpr input::Control second_up = second_players("second-up", N_("Player 2: up"), Direction::up, "KeyW");
inline constexpr input::Control second_left =
    second_players("second-left", N_("Player 2: left"), Direction::left, "KeyA");
inline constexpr input::Control second_down =
    second_players("second-down", N_("Player 2: down"), Direction::down, "KeyS");
inline constexpr input::Control second_right =
    second_players("second-right", N_("Player 2: right"), Direction::right, "KeyD");
inline constexpr std::array second_moves{&second_left, &second_up, &second_down, &second_right};

class VersusPresenter final : public ArcadePresenter, public screens::Pressing {
 public:
  std::optional<Command> press(const input::Press& press, const play::Playback& /*playback*/,
                               screens::Feedback& /*feedback*/) override {
    if (!press.control->direction || press.is_repeat) return {};
    return steer_as(press.player, *press.control->direction);
  }

  [[nodiscard]] input::ActiveControls first_controls(const AnyState& /*state*/) const override { return second_moves; }
  /// A key that is held through a change of roles was meant for the other figure.
  [[nodiscard]] bool repeats(const AnyState& /*state*/, Direction /*held*/) const override { return false; }
  void draw(const play::Playback& playback, const view::Effects& effects, view::Scene& scene) override {
    view::draw_versus(playback.moment<Versus>(), effects, board_view(), scene);
  }

  [[nodiscard]] Phrase instructions(const AnyState& /*state*/) const override {
    return N_(
        "One of you is PacMan, with one life. The other steers the ghost in the ring, which cannot turn back. When "
        "PacMan is caught or clears the board, you change roles. The higher total wins. Each of you has four keys or a "
        "gamepad.");
  }

  void describe(const play::Playback& playback, const store::BestResult& /*best*/, ui::Hud& hud) override {
    const auto& state = playback.now().as<Versus>();
    hud.banner = banner_of(state);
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

  [[nodiscard]] screens::Ending ending(const AnyState& state) override {
    return {{screens::outcome_of_match(state.as<Versus>().scores())}};
  }
};

}  // namespace gridcade::arcade
