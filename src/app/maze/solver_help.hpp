// The solver as a helper: the next step as a hint, or its whole run as a replay. Either makes the game practice.
#pragma once

#include "app/navigator.hpp"
#include "games/maze/solver.hpp"

namespace gridcade::maze {

class SolverHelp {
 public:
  enum class Request : std::uint8_t { hint, run };

  void give(Request request, app::Navigator& navigator, app::Services& services);
  /// The hint, for as long as the game stands where it was given.
  void draw(const play::Playback& playback, view::Scene& scene) const;

 private:
  struct Step {
    Hash position;
    Command command;
  };
  struct Hint {
    Hash state;
    view::Sprite mark;
  };

  /// As `Tasks::Work`. At the end, it shows what was asked for.
  std::optional<float> search(Solver& solver, Request request, app::Navigator& navigator, app::Services& services);
  /// Returns whether the plan has a step for the game as it stands.
  bool show_next_step(play::GameSlot& slot, app::Toasts& toasts);

  /// The last solution. Hints keep to it, or two equally short ways could send the player to and fro.
  std::vector<Step> plan_;
  std::optional<Hint> hint_;
};

}  // namespace gridcade::maze
