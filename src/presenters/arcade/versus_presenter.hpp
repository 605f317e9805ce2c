// Versus in the page.
#pragma once

#include "games/arcade/versus/rules.hpp"
#include "presenters/arcade/presenter.hpp"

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
  std::optional<Command> press(const input::Press& press, const play::Playback& playback,
                               screens::Feedback& feedback) override;
  [[nodiscard]] input::ActiveControls first_controls(const AnyState& /*state*/) const override { return second_moves; }
  /// A key that is held through a change of roles was meant for the other figure.
  [[nodiscard]] bool repeats(const AnyState& /*state*/, Direction /*held*/) const override { return false; }
  void draw(const play::Playback& playback, const view::Effects& effects, view::Scene& scene) override;
  [[nodiscard]] Phrase instructions(const AnyState& state) const override;
  void describe(const play::Playback& playback, const store::BestResult& best, ui::Hud& hud) override;
  [[nodiscard]] screens::Ending ending(const AnyState& state) override;
};

}  // namespace gridcade::arcade
