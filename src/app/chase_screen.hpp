// What the screens of the games with a player and ghosts have in common.
#pragma once

#include "app/screen.hpp"
#include "view/arcade/arcade_view.hpp"
#include "view/maze/maze_view.hpp"

namespace gridcade::app {

template <GameState State, class View>
class ChaseScreen : public Screen {
 public:
  void draw(const Session& session, const view::Effects& /*effects*/, view::Scene& scene) override {
    view_.draw(session.moment<State>(), scene);
  }

  void draw_rival(const Session& session, const AnyState& before, const AnyState& after,
                  view::Scene& scene) const override {
    const view::Moment<State> own = session.moment<State>();
    // A replay that has ended has nothing more to glide to.
    const float blend = after.tick() == own.after.tick ? own.blend : 1;
    view::draw_rival(view::Moment<State>{before.as<State>(), after.as<State>(), blend, blend == 1 ? 1.F : 0.F},
                     own.after, scene);
  }

  void draw_ghost_overlay(const Session& session, view::Scene& scene) const override {
    view::draw_ghost_overlay(session.moment<State>(), scene);
  }

  void react(const AnyState& state, Feedback& feedback) const override {
    view::react(state.as<State>(), feedback.effects, feedback.cues);
  }

  [[nodiscard]] std::optional<view::Vec2> ghost_place(const Session& session, std::size_t ghost) const override {
    if (ghost >= session.now().as<State>().ghosts.size()) return std::nullopt;
    return view::ghost_place(session.moment<State>(), ghost);
  }

 private:
  View view_;
};

}  // namespace gridcade::app
