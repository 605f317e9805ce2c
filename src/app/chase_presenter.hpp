// What the games with a player and ghosts have in common.
#pragma once

#include "app/definition.hpp"
#include "view/arcade/arcade_view.hpp"
#include "view/maze/maze_view.hpp"

namespace gridcade::app {

inline constexpr Shortcut rewind_shortcut{&control::rewind};

inline constexpr auto chase_viewing_shortcuts =
    std::to_array<Shortcut>({{&control::last_death, ui::Navigation::watch_last_death},
                             {&control::practice, ui::Show{ui::DialogKind::practice}},
                             {&control::overlay, ui::Navigation::toggle_overlay},
                             {&control::ghosts, ui::Show{ui::DialogKind::ghost}},
                             {&control::editor, ui::Navigation::open_editor},
                             {&control::edit_map, ui::Navigation::edit_current_map}});

inline constexpr auto chase_menu = std::to_array<MenuItem>(
    {{N_("Editor"), N_("Draw a map of your own"), ui::Navigation::open_editor},
     {N_("Practice"), N_("Slow motion, no deaths, ghosts' plans"), ui::Show{ui::DialogKind::practice}},
     {N_("Ghosts"), N_("Who they are, and how they hunt"), ui::Show{ui::DialogKind::ghost}}});

inline constexpr ui::Emblem endless_emblem{"M12 12c-3-6-10-5-10 0s7 6 10 0 10-5 10 0-7 6-10 0", view::palette::orchid};
inline constexpr ModeOffer maps_mode{N_("Maps"),
                                     N_("Choose one of ours, or one that you have opened or drawn."),
                                     {"M3 3h7v7H3zM14 3h7v7h-7zM3 14h7v7H3zM14 14h7v7h-7z", view::palette::cyan},
                                     ui::Show{ui::DialogKind::maps}};

template <GameState State, class View>
class ChasePresenter : public GamePresenter {
 public:
  void draw(const play::Playback& playback, const view::Effects& /*effects*/, view::Scene& scene) override {
    view_.draw(playback.moment<State>(), scene);
  }

  void draw_rival(const play::Playback& playback, const AnyState& before, const AnyState& after,
                  view::Scene& scene) const override {
    const view::Moment<State> own = playback.moment<State>();
    // A replay that has ended has nothing more to glide to.
    const float blend = after.tick() == own.after.tick ? own.blend : 1;
    view::draw_rival(view::Moment<State>{before.as<State>(), after.as<State>(), blend, blend == 1 ? 1.F : 0.F},
                     own.after, scene);
  }

  void draw_ghost_overlay(const play::Playback& playback, view::Scene& scene) const override {
    view::draw_ghost_overlay(playback.moment<State>(), scene);
  }

  void react(const AnyState& state, Feedback& feedback) const override {
    view::react(state.as<State>(), feedback.effects, feedback.cues);
  }

  [[nodiscard]] std::optional<view::Vec2> ghost_position(const play::Playback& playback,
                                                         std::size_t ghost) const override {
    if (ghost >= playback.now().as<State>().ghosts.size()) return std::nullopt;
    return view::ghost_place(playback.moment<State>(), ghost);
  }

 protected:
  View& board_view() { return view_; }

 private:
  View view_;
};

}  // namespace gridcade::app
