#include "presenters/arcade/banners.hpp"

#include "view/arcade/rush_view.hpp"
#include "view/cast.hpp"

namespace gridcade::arcade {
namespace {

namespace palette = view::palette;

ui::Note note_on_catch(const State& state, Phrase otherwise) {
  const std::optional<std::size_t> ghost = view::catcher_of(state);
  if (!ghost) return {translate(otherwise), palette::coral};
  return {translate("Caught by {0}", {view::name_of_ghost(*ghost)}), view::character_of(*ghost).colour};
}

}  // namespace

ui::Note banner_of(const State& state) {
  if (state.status == Status::dying) return note_on_catch(state, N_("Caught"));
  if (state.status == Status::cleared) return {translate("Level {0} cleared!", {state.level}), palette::mint};
  if (state.status != Status::ready) return {};
  if (!state.begun && !state.is_classic()) return {translate("Ghosts chase only what they see"), palette::gold};
  const bool is_new_level = state.level > 1 && state.food_left == state.board().food_count();
  return {is_new_level ? translate("Level {0}. Ready!", {state.level}) : translate("Ready!"), palette::gold};
}

ui::Note banner_of(const Rush& state) {
  if (!state.begun) return {translate("Wake a train, eat a pellet, turn on them"), view::train_colour};
  const Tick left = rush_ticks - state.clock;
  if (left > 0 && left <= view::countdown_ticks)
    return {translate("{0} s left!", {(left + ticks_per_second - 1) / ticks_per_second}), palette::coral};
  if (state.status == Status::dying) return note_on_catch(state, N_("Caught by your own train"));
  return state.status == Status::ready ? ui::Note{translate("Ready!"), palette::gold} : ui::Note{};
}

ui::Note banner_of(const Versus& state) {
  if (state.status == Status::dying) return note_on_catch(state, N_("Caught"));
  if (state.status != Status::ready) return {};
  return {translate(state.begun ? N_("Change roles! Player {0} is PacMan") : N_("Player {0} is PacMan"),
                    {number_of(state.pacman())}),
          palette::gold};
}

}  // namespace gridcade::arcade
