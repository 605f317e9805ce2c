// Rush in the page.
#pragma once

#include "games/arcade/rush/rules.hpp"
#include "presenters/arcade/presenter.hpp"
#include "view/arcade/rush_view.hpp"

namespace gridcade::arcade {

class RushPresenter final : public ArcadePresenter {
 public:
  void draw(const play::Playback& playback, const view::Effects& effects, view::Scene& scene) override;
  void add_feedback(const AnyState& state, screens::Feedback& feedback) const override;
  [[nodiscard]] view::Cue ambience(const AnyState& state) const override;
  [[nodiscard]] view::Music music(const AnyState& state) const override;
  [[nodiscard]] Phrase instructions(const AnyState& state) const override;
  void describe(const play::Playback& playback, const store::BestResult& best, ui::Hud& hud) override;
  [[nodiscard]] screens::Ending ending(const AnyState& any) override;
};

}  // namespace gridcade::arcade
