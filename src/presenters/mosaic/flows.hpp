// Mathmosaic's own dialogs, and the controls that open them.
#pragma once

#include "presenters/mosaic/game_review.hpp"

namespace gridcade::mosaic {

class Flows final : public screens::GameFlows {
 public:
  Flows(Page page, screens::GameTab& tab, Outbox& outbox)
      : page_(page), tab_(&tab), outbox_(&outbox), review_(page, tab) {}

  void add_play_shortcuts(screens::Shortcuts& shortcuts) override;
  void add_viewing_shortcuts(screens::Shortcuts& shortcuts) override;
  void amend_ending(ControlDialog& ending) const override;
  void present_hand_in() override;

 private:
  [[nodiscard]] const State& shown_state() const { return tab_->game_screen().playback().now().as<State>(); }
  Flow<Then> explain_rules();
  void start_next_puzzle();

  Page page_;
  screens::GameTab* tab_;
  Outbox* outbox_;
  GameReview review_;
};

}  // namespace gridcade::mosaic
