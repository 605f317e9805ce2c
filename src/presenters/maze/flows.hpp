// The solver at work for the player: its hints, its whole run, and the medal that a win earns against it.
#pragma once

#include "games/maze/solver.hpp"
#include "screens/game_tab.hpp"

namespace gridcade::maze {

class Flows final : public screens::GameFlows {
 public:
  Flows(Page page, screens::GameTab& tab, Outbox& /*outbox*/) : page_(page), tab_(&tab) {}

  void add_play_shortcuts(screens::Shortcuts& shortcuts) override;
  void follow_ending() override;
  /// Adds the medal, once it is known.
  void amend_ending(ControlDialog& ending) const override;

 private:
  struct Step {
    Hash position;
    Command command;
  };
  struct Judgement {
    Hash last_state;
    int steps;
    /// Nothing if the solver has found no win.
    std::optional<int> solvers_steps = std::nullopt;
  };

  Flow<Solution> solve(State start);
  void tell_of_no_win(Phrase if_map_is_sound) const;
  Flow<> give_hint();
  /// The plan's, for the game as it stands.
  [[nodiscard]] std::optional<Command> planned_step() const;
  Flow<> show_run();
  /// Sets a win against the solver's on the same seed, and stores the medal. The player may leave meanwhile.
  Flow<> judge(AnyState start, Judgement win, Hash record);

  Page page_;
  screens::GameTab* tab_;
  /// The last solution. Hints keep to it, or two equally short ways could send the player to and fro.
  std::vector<Step> plan_;
  std::optional<Judgement> latest_;
};

}  // namespace gridcade::maze
