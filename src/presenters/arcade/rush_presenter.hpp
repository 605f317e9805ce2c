// Rush in the page.
#pragma once

#include "games/arcade/rush/rules.hpp"
#include "presenters/arcade/presenter.hpp"
#include "view/arcade/rush_view.hpp"

namespace gridcade::arcade {

class RushPresenter final : public ArcadePresenter {
 public:
  void draw(const play::Playback& playback, const view::Effects& effects, view::Scene& scene) override {
    view::draw_rush(playback.moment<Rush>(), effects, board_view(), scene);
  }

  void add_feedback(const play::Playback& playback, screens::Feedback& feedback) const override {
    view::react_to_rush(playback.moment<Rush>(), feedback);
  }

  [[nodiscard]] view::Music music(const AnyState& state) const override { return view::music_of(state.as<Rush>()); }
  [[nodiscard]] Phrase instructions(const AnyState& /*state*/) const override {
    return N_(
        "Eat one half's dots, and a fruit appears in the other half. It builds the first half anew. Sleepers that "
        "see you pass follow your path, so do not stop or turn back. After a pellet, turn and eat them all: each is "
        "worth more than the last. A death costs your combo and three seconds.");
  }

  void describe(const play::Playback& playback, const store::BestResult& best, ui::Hud& hud) override {
    const auto& state = playback.now().as<Rush>();
    hud.banner = banner_of(state);
    hud.stats.add_if_room({N_("SCORE"), state.score});
    hud.stats.add_if_room(ui::time_left(rush_ticks - state.clock));
    hud.stats.add_if_room({N_("COMBO"), state.combo(), ui::Stat::Form::factor});
    hud.stats.add_if_room({N_("TRAIN"), static_cast<std::int64_t>(state.train.followers().size())});
    hud.stats.add_if_room(screens::best_score(playback, best));
    if (!state.begun) hud.prompt = {input::control::moves, N_("Press one to start")};
  }

  [[nodiscard]] screens::Ending ending(const AnyState& any) override {
    const auto& state = any.as<Rush>();
    ui::Dialog dialog{
        .heading = translate("TIME IS UP"),
        .accent = view::train_colour,
        .facts = {{N_("SCORE"), state.score},
                  {N_("TRAIN"), state.story.longest_meal},
                  {N_("NEAR MISSES"), state.story.near_misses}},
        .figures = {{view::score_graph(state), translate("Your score over the three minutes. A dot is a death.")}}};
    add_rank(state, dialog);
    return {{dialog}};
  }
};

}  // namespace gridcade::arcade
