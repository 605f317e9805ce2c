#include "app/arcade/presenter.hpp"

#include <array>

#include "formats/arcade/map.hpp"
#include "games/arcade/classic.hpp"

namespace gridcade::arcade {
namespace {

/// By `Personality`.
constexpr std::array classic_ways{"It heads straight for you, and speeds up as the dots run out.",
                                  "It heads for the place four cells ahead of you.",
                                  "It flanks you, coming from the side opposite the first ghost.",
                                  "It comes for you from afar, but turns shy within six cells."};

}  // namespace

bool ArcadePresenter::repeats(const AnyState& state, Direction /*held*/) const {
  return state.status() == Status::ready && !state.as<State>().player.wanted;
}

view::Framing ArcadePresenter::framing(const play::Playback& playback) const {
  return {playback.now().as<State>().board().size(), view::player_place(playback.moment<State>())};
}

std::string ArcadePresenter::map_text(const AnyState& state) const {
  return write_arcade_map(state.as<State>().board().map());
}

view::Cue ArcadePresenter::ambience(const AnyState& state) const { return view::ambience_of(state.as<State>()); }

const char* ArcadePresenter::instructions(const AnyState& state) const {
  return state.as<State>().is_classic()
             ? "Eat every dot. The ghosts always know where you are. They hunt you for a while, each in its own way, "
               "and then scatter to their corners. After a large pellet, you can eat them."
             : "Eat every dot. A ghost chases you only while it sees you, and then it casts a beam. Ghosts never "
               "turn back, so slip round a corner. You are faster where the dots are gone. After a large pellet, you "
               "can eat the ghosts.";
}

void ArcadePresenter::describe(const play::Playback& playback, const store::BestResult& best, ui::Hud& hud) {
  const AnyState& any = playback.now();
  using Form = ui::Stat::Form;
  const auto& state = any.as<State>();
  hud.stats.add_if_room({"SCORE", state.score});
  hud.stats.add_if_room({"LIVES", state.lives, Form::lives, std::max(state.lives, starting_lives)});
  hud.stats.add_if_room({"LEVEL", state.level});
  hud.stats.add_if_room(app::best_score(playback, best));
  if (!state.begun) hud.prompt = {input::control::moves, "Press one to start"};
}

void ArcadePresenter::describe_ghost(const AnyState& state, std::size_t ghost, ui::Dialog& dialog) const {
  const Deeds& deeds = state.as<State>().deeds[ghost];
  dialog.paragraphs.push_back(translate(
      state.as<State>().is_classic() ? classic_ways[std::to_underlying(personality_of(ghost))]
                                     : "It roams at random and never turns back. It chases you only for as long as it "
                                       "can see you along a row or a column."));
  dialog.facts = {{"SIGHTINGS", deeds.sightings}, {"CATCHES", deeds.catches}, {"EATEN", deeds.times_eaten}};
}

ui::Dialog ArcadePresenter::summary(const AnyState& any) {
  const auto& state = any.as<State>();
  const bool won = state.status == Status::won;
  return {.heading = translate(won ? "YOU WIN" : "GAME OVER"),
          .accent = won ? view::palette::mint : view::palette::coral,
          .facts = {{"SCORE", state.score}, {"LEVEL", state.level}}};
}

}  // namespace gridcade::arcade
