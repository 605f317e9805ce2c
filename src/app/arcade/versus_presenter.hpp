// Versus in the page.
#pragma once

#include "app/arcade/presenter.hpp"
#include "games/arcade/versus/rules.hpp"

namespace gridcade::arcade {

class VersusPresenter final : public ArcadePresenter {
 public:
  app::Response press(const input::Press& press, const play::Playback& playback, app::Feedback& feedback) override;
  /// A key that is held through a change of roles was meant for the other figure.
  [[nodiscard]] bool repeats(const AnyState& /*state*/, Direction /*held*/) const override { return false; }
  void draw(const play::Playback& playback, const view::Effects& effects, view::Scene& scene) override;
  [[nodiscard]] Phrase instructions(const AnyState& state) const override;
  void describe(const play::Playback& playback, const store::BestResult& best, ui::Hud& hud) override;
  [[nodiscard]] ui::Dialog summary(const AnyState& state) override;
};

}  // namespace gridcade::arcade
