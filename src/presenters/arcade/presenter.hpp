// PacMan in the page. Rush and Versus extend it.
#pragma once

#include "games/arcade/classic.hpp"
#include "presenters/arcade/banners.hpp"
#include "presenters/arcade/offers.hpp"
#include "presenters/arcade/ranks.hpp"
#include "screens/chase_presenter.hpp"
#include "view/arcade/arcade_view.hpp"
#include "view/arcade/music.hpp"

namespace gridcade::arcade {

class ArcadePresenter : public screens::ChasePresenter<State, view::ArcadeView> {
 public:
  /// A key that is held through a death or a new level counts for the fresh start too.
  [[nodiscard]] bool repeats(const AnyState& state, Direction /*held*/) const override {
    return state.status() == Status::ready && !state.as<State>().player.wanted;
  }

  [[nodiscard]] view::Framing framing(const play::Playback& playback) const override {
    return {playback.now().as<State>().board().size(), view::player_place(playback.moment<State>())};
  }

  [[nodiscard]] view::Music music(const AnyState& state) const override { return view::music_of(state.as<State>()); }
  [[nodiscard]] Phrase instructions(const AnyState& state) const override {
    return state.as<State>().is_classic() ? classic_instructions : sight_instructions;
  }

  void describe(const play::Playback& playback, const store::BestResult& best, ui::Hud& hud) override {
    const AnyState& any = playback.now();
    using Form = ui::Stat::Form;
    const auto& state = any.as<State>();
    hud.banner = banner_of(state);
    hud.stats.add_if_room({N_("SCORE"), state.score});
    hud.stats.add_if_room({N_("LIVES"), state.lives, Form::lives, std::max(state.lives, starting_lives)});
    hud.stats.add_if_room({N_("LEVEL"), state.level});
    hud.stats.add_if_room(screens::best_score(playback, best));
    if (!state.begun) hud.prompt = {input::control::moves, N_("Press one to start")};
  }

  void describe_ghost(const AnyState& state, std::size_t ghost, ui::Dialog& dialog) const override {
    const Deeds& deeds = state.as<State>().deeds[ghost];
    dialog.paragraphs.push_back(translate(
        state.as<State>().is_classic() ? classic_ways[std::to_underlying(personality_of(ghost))] : way_by_sight));
    dialog.facts = {
        {N_("SIGHTINGS"), deeds.sightings}, {N_("CATCHES"), deeds.catches}, {N_("EATEN"), deeds.times_eaten}};
  }

  [[nodiscard]] screens::Ending ending(const AnyState& any) override {
    const auto& state = any.as<State>();
    const bool won = state.status == Status::won;
    ui::Dialog dialog{.heading = translate(won ? N_("YOU WIN") : N_("GAME OVER")),
                      .accent = won ? view::palette::mint : view::palette::coral,
                      .facts = {{N_("SCORE"), state.score}, {N_("LEVEL"), state.level}}};
    add_rank(state, dialog);
    return {{dialog}};
  }
};

}  // namespace gridcade::arcade
