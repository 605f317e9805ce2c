// What every game has to show of itself. All that only some games can do is in abilities.hpp.
#pragma once

#include "flow/dialogs.hpp"
#include "input/controls.hpp"
#include "play/playback.hpp"
#include "store/items.hpp"
#include "ui/hud.hpp"
#include "ui/medals.hpp"
#include "view/effects.hpp"
#include "view/viewport.hpp"

namespace gridcade::screens {

namespace control = input::control;

/// The dialog of a game that has ended.
struct Ending {
  /// Its heading, its facts, and any buttons that follow "Play again".
  ControlDialog dialog;
  /// It has all its buttons, and no word on records is added.
  bool is_complete = false;
  /// What the player can do to learn from the game. It is offered even where a task decides the other buttons.
  const input::Control* follow_up = nullptr;
};

/// A presenter is given the game and gives back data, so it cannot reach the application. Positions are in cells.
class Presenter {
 public:
  virtual ~Presenter() = default;

  [[nodiscard]] virtual view::Framing framing(const play::Playback& playback) const = 0;
  virtual void draw(const play::Playback& playback, const view::Effects& effects, view::Scene& scene) = 0;
  /// Adds the scores, the tray, a prompt, and speech.
  virtual void describe(const play::Playback& playback, const store::BestResult& best, ui::Hud& hud) = 0;
  /// The rules in short, for the help.
  [[nodiscard]] virtual Phrase instructions(const AnyState& state) const = 0;
  [[nodiscard]] virtual Ending ending(const AnyState& last) = 0;
};

/// The best score so far, counting the game that is being played.
inline ui::Stat best_score(const play::Playback& playback, const store::BestResult& best) {
  const bool counts = playback.is_live() && !playback.recording().practice;
  return {N_("BEST"), std::max(best.result.value_or(0), counts ? playback.now().digest().score : 0)};
}

/// The ending of a game between two people.
inline ui::Dialog outcome_of_match(const Scores& scores) {
  const auto [first, second] = scores;
  return {.portrait = first == second ? std::nullopt : std::optional(ui::picture_of_record()),
          .heading = first == second ? translate("A DRAW") : translate("PLAYER {0} WINS", {first > second ? 1 : 2}),
          .accent = view::palette::mint,
          .facts = {{N_("PLAYER 1"), first}, {N_("PLAYER 2"), second}}};
}

}  // namespace gridcade::screens
