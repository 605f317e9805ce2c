// PacMan in the page. Rush and Versus extend it.
#pragma once

#include "app/chase_presenter.hpp"

namespace gridcade::arcade {

class ArcadePresenter : public app::ChasePresenter<State, view::ArcadeView> {
 public:
  /// A key that is held through a death or a new level counts for the fresh start too.
  [[nodiscard]] bool repeats(const AnyState& state, Direction held) const override;
  [[nodiscard]] view::Framing framing(const play::Playback& playback) const override;
  [[nodiscard]] std::string map_text(const AnyState& state) const override;
  [[nodiscard]] view::Cue ambience(const AnyState& state) const override;
  [[nodiscard]] Phrase instructions(const AnyState& state) const override;
  void describe(const play::Playback& playback, const store::BestResult& best, ui::Hud& hud) override;
  void describe_ghost(const AnyState& state, std::size_t ghost, ui::Dialog& dialog) const override;
  [[nodiscard]] ui::Dialog summary(const AnyState& any) override;
};

}  // namespace gridcade::arcade
