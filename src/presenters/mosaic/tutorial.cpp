#include "presenters/mosaic/tutorial.hpp"

#include "games/mosaic/pairs.hpp"
#include "games/mosaic/rules.hpp"
#include "presenters/mosaic/controls.hpp"
#include "view/mosaic/accounts.hpp"
#include "view/mosaic/places.hpp"

namespace gridcade::mosaic {
namespace {

using input::Device;

std::string how_to_try(const input::Keymap& keymap) {
  if (keymap.device == Device::pointer) return translate("Tap the green cell.");
  return translate(keymap.device == Device::gamepad ? N_("Press {0}.") : N_("Click the green cell, or press {0}."),
                   {keymap.label(lay_tile)});
}

std::string how_to_compare(const input::Keymap& keymap) {
  return translate(keymap.device == Device::pointer ? N_("Tap each of them once.")
                                                    : N_("Point at each before you choose."));
}

std::string how_to_lay(const input::Keymap& keymap) {
  if (keymap.device == Device::pointer) return translate("Tap the tile again to lay it.");
  return translate(
      keymap.device == Device::gamepad ? N_("Press {0} to lay the tile.") : N_("Click or press {0} to lay the tile."),
      {keymap.label(lay_tile)});
}

std::string how_to_turn(const input::Keymap& keymap) {
  if (keymap.device == Device::pointer) return translate("To turn it, tap the tile in your hand.");
  return translate(keymap.device == Device::gamepad ? N_("To turn it, press {0} or {1}.")
                                                    : N_("To turn it, press {0} or {1}, or use the wheel."),
                   {keymap.label(turn_left), keymap.label(turn_right)});
}

std::string how_to_pick(const input::Keymap& keymap) {
  if (keymap.device == Device::pointer) return translate("Tap the other tile in your hand.");
  return translate(keymap.device == Device::gamepad ? N_("Press {0} for the other tile.")
                                                    : N_("Click the other tile, or press {0}."),
                   {keymap.label(next_tile)});
}

std::string joined(const std::string& first, const std::string& second) { return first + " " + second; }

}  // namespace

TutorialStep::TutorialStep(std::size_t step, const State& start, const Solution& best)
    : step_(step),
      best_(*best.moves.begin()),
      goal_(best.score),
      vertex_(
          *std::ranges::find_if(all_vertices, [&](VertexId vertex) { return pair_at(start, vertex).has_value(); })) {}

std::string TutorialStep::task(const input::Keymap& keymap) const {
  const std::array<std::string, tutorial_steps> tasks{
      joined(translate("These two need one more number."), how_to_try(keymap)),
      joined(translate("Which green cell scores more?"), how_to_compare(keymap)),
      joined(translate("This time the tile has to be turned."), how_to_turn(keymap)),
      joined(translate("You have two tiles, and lay only one."), how_to_pick(keymap))};
  return tasks[step_];
}

view::Callout TutorialStep::callout(const State& state, const input::Keymap& keymap) const {
  if (state.moves_made() == 0) return view::callout_at(state, vertex_, task(keymap));
  if (state.latest().empty() || state.board.vortex(state.latest().front().vertex).is_invalid())
    return view::callout_at(state, vertex_, translate("A sum needs two numbers and a sign at one corner."));
  const VertexId made = state.latest().front().vertex;
  return view::callout_at(state, made,
                          translate("Two numbers and a sign meet, and you score their result: {0}.",
                                    {unbroken(view::equation_of(state.board.vortex(made)))}));
}

view::Callout TutorialStep::callout_on_try(const State& state, Move move, const input::Keymap& keymap) const {
  const State outcome = after(state, move);
  const VertexId vertex = pair_beside(state, outcome.laid.value_or(CellId{})).value_or(vertex_);
  const Evaluation vortex = outcome.board.vortex(vertex);
  const std::string sum = view::equation_of(vortex);
  if (outcome.score == goal_) return view::callout_at(state, vertex, joined(sum + "!", how_to_lay(keymap)));

  const std::string verdict = vortex.verdict == Verdict::equation ? translate("{0}, but {1} is possible.", {sum, goal_})
                                                                  : translate("This makes no sum yet.");
  std::string advice = how_to_turn(keymap);
  if (move.slot != best_.slot) advice = how_to_pick(keymap);
  if (move.hex != best_.hex) advice = translate("Try the other green cell.");
  return view::callout_at(state, vertex, joined(verdict, advice));
}

}  // namespace gridcade::mosaic
