#include "presenters/arcade/presenter.hpp"

#include <array>
#include "presenters/arcade/offers.hpp"

#include "games/arcade/classic.hpp"

namespace gridcade::arcade {

bool ArcadePresenter::repeats(const AnyState& state, Direction /*held*/) const {
  return state.status() == Status::ready && !state.as<State>().player.wanted;
}

view::Framing ArcadePresenter::framing(const play::Playback& playback) const {
  return {playback.now().as<State>().board().size(), view::player_place(playback.moment<State>())};
}

view::Cue ArcadePresenter::ambience(const AnyState& state) const { return view::ambience_of(state.as<State>()); }

Phrase ArcadePresenter::instructions(const AnyState& state) const {
  return state.as<State>().is_classic() ? classic_instructions : sight_instructions;
}

void ArcadePresenter::describe(const play::Playback& playback, const store::BestResult& best, ui::Hud& hud) {
  const AnyState& any = playback.now();
  using Form = ui::Stat::Form;
  const auto& state = any.as<State>();
  hud.stats.add_if_room({N_("SCORE"), state.score});
  hud.stats.add_if_room({N_("LIVES"), state.lives, Form::lives, std::max(state.lives, starting_lives)});
  hud.stats.add_if_room({N_("LEVEL"), state.level});
  hud.stats.add_if_room(screens::best_score(playback, best));
  if (!state.begun) hud.prompt = {input::control::moves, N_("Press one to start")};
}

void ArcadePresenter::describe_ghost(const AnyState& state, std::size_t ghost, ui::Dialog& dialog) const {
  const Deeds& deeds = state.as<State>().deeds[ghost];
  dialog.paragraphs.push_back(translate(
      state.as<State>().is_classic() ? classic_ways[std::to_underlying(personality_of(ghost))] : way_by_sight));
  dialog.facts = {{N_("SIGHTINGS"), deeds.sightings}, {N_("CATCHES"), deeds.catches}, {N_("EATEN"), deeds.times_eaten}};
}

screens::Ending ArcadePresenter::ending(const AnyState& any) {
  const auto& state = any.as<State>();
  const bool won = state.status == Status::won;
  return {{{.heading = translate(won ? N_("YOU WIN") : N_("GAME OVER")),
            .accent = won ? view::palette::mint : view::palette::coral,
            .facts = {{N_("SCORE"), state.score}, {N_("LEVEL"), state.level}}}}};
}

}  // namespace gridcade::arcade
