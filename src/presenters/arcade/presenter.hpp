// PacMan in the page. Rush and Versus extend it.
#pragma once

#include "screens/chase_presenter.hpp"
#include "view/arcade/arcade_view.hpp"

namespace gridcade::arcade {

class ArcadePresenter : public screens::ChasePresenter<State, view::ArcadeView> {
 public:
  /// A key that is held through a death or a new level counts for the fresh start too.
  [[nodiscard]] bool repeats(const AnyState& state, Direction held) const override;
  [[nodiscard]] view::Framing framing(const play::Playback& playback) const override;
  [[nodiscard]] view::Cue ambience(const AnyState& state) const override;
  [[nodiscard]] Phrase instructions(const AnyState& state) const override;
  void describe(const play::Playback& playback, const store::BestResult& best, ui::Hud& hud) override;
  void describe_ghost(const AnyState& state, std::size_t ghost, ui::Dialog& dialog) const override;
  [[nodiscard]] screens::Ending ending(const AnyState& any) override;
};

}  // namespace gridcade::arcade
