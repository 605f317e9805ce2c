// Sets each win against the solver's on the same seed, a little on each frame, and stores the medal.
#pragma once

#include <list>

#include "app/services.hpp"
#include "games/maze/solver.hpp"
#include "play/game.hpp"
#include "ui/dialog.hpp"

namespace gridcade::maze {

class MedalJudge {
 public:
  /// As `GamePresenter::follow_up`. It goes on with a win after the player has left for the next map.
  bool follow_up(const play::Game& game, app::Services& services);
  /// Adds the medal to the ending of that game, once it is known.
  void add_verdict(const AnyState& last, ui::Dialog& ending) const;

 private:
  struct Win {
    AnyState start;
    int steps;
    Hash last_state;
    Hash record;
  };
  struct Judgement {
    Hash last_state;
    int steps;
    /// Nothing if it has found no win.
    std::optional<int> solvers_steps;
  };

  void advance(app::Services& services);
  static void describe(const Judgement& judgement, ui::Dialog& ending);

  std::list<Win> waiting_;
  /// At work on the first of those.
  std::shared_ptr<Solver> solver_;
  Hash last_noticed_ = {};
  std::optional<Judgement> latest_;
};

}  // namespace gridcade::maze
