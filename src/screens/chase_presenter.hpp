// What the games with a player and ghosts have in common.
#pragma once

#include "screens/definition.hpp"

namespace gridcade::screens {

inline constexpr view::Emblem endless_emblem{view::icon::endless, view::palette::orchid};

/// The functions that it calls are in the header of the game's view, and are found by their arguments.
template <GameState State, class View>
class ChasePresenter : public Presenter, public Haunted, public ShowingRival, public Reacting, public Repeating {
 public:
  void draw(const play::Playback& playback, const view::Effects& effects, view::Scene& scene) override {
    view_.draw(playback.moment<State>(), effects, scene);
  }

  void add_rival(const play::Playback& playback, const AnyState& before, const AnyState& after,
                 view::Scene& scene) const override {
    const view::Moment<State> own = playback.moment<State>();
    // A replay that has ended has nothing more to glide to.
    const float blend = after.tick() == own.after.tick ? own.blend : 1;
    draw_rival(view::Moment<State>{before.as<State>(), after.as<State>(), blend, blend == 1 ? 1.F : 0.F}, own.after,
               scene);
  }

  void add_ghost_overlay(const play::Playback& playback, play::HelpPermit /*permit*/,
                         view::Scene& scene) const override {
    draw_ghost_overlay(playback.moment<State>(), scene);
  }

  void add_feedback(const play::Playback& playback, Feedback& feedback) const override {
    react(playback.moment<State>(), feedback);
  }

  [[nodiscard]] std::optional<view::Vec2> ghost_position(const play::Playback& playback,
                                                         std::size_t ghost) const override {
    if (ghost >= playback.now().as<State>().ghosts.size()) return std::nullopt;
    return ghost_place(playback.moment<State>(), ghost);
  }

 protected:
  View& board_view() { return view_; }

 private:
  View view_;
};

}  // namespace gridcade::screens
