// What is particular to one game in the page, and needs its state: its controls, its picture and its scores.
#pragma once

#include "catalog/medal.hpp"
#include "input/intent.hpp"
#include "play/game.hpp"
#include "ui/dialog.hpp"
#include "ui/hud.hpp"
#include "view/effects.hpp"
#include "view/sound.hpp"
#include "view/viewport.hpp"

namespace gridcade::app {

class Navigator;
struct Services;

/// Where a game's answers go, to be seen and heard.
struct Feedback {
  view::Effects effects;
  std::vector<view::Cue> cues;
};

/// The pointer, as a board and its tray meet it.
struct BoardPoint {
  input::Point pointer;
  /// What it is over, if anything: a position on the board, in cells, or one of the tray's pictures.
  std::optional<view::Vec2> position = std::nullopt;
  std::optional<std::size_t> picture = std::nullopt;
};

/// The player has been helped, so the game is practice.
struct Helped {};
/// What comes of a control or the pointer.
using Response = std::variant<std::monostate, Command, Helped>;

/// Positions are in cells of the picture. What has a body here is what not every game has.
class GamePresenter {
 public:
  virtual ~GamePresenter() = default;

  // Controls. Unless it says otherwise, they are asked only in live play.

  /// For the controls that the game's shortcuts give no action. A direction steers, unless this says otherwise.
  virtual Response press(const input::Press& press, const play::Playback& /*playback*/, Feedback& /*feedback*/) {
    return press.control->direction && !press.is_repeat ? Response(steer(*press.control->direction)) : Response();
  }
  virtual Response point(const BoardPoint& /*point*/, const play::Playback& /*playback*/, Feedback& /*feedback*/) {
    return {};
  }
  /// The pointer again, for what it may only look at. This is asked first, and in replays too.
  virtual void look_at(const BoardPoint& /*point*/, const play::Playback& /*playback*/) {}
  /// Whether a direction whose button is still down counts again on the next tick.
  [[nodiscard]] virtual bool repeats(const AnyState& /*state*/, Direction /*held*/) const { return false; }
  /// Where the page plays one side: whether it is on turn, and its move then.
  [[nodiscard]] virtual bool is_bots_turn(const AnyState& /*state*/) const { return false; }
  [[nodiscard]] virtual Response bots_move(const AnyState& /*state*/) const { return {}; }

  // Picture and sound.

  /// Lets time pass for what is not the game's, and says whether any of that is still moving.
  virtual bool animate(const play::Playback& /*playback*/, float /*seconds*/) { return false; }
  [[nodiscard]] virtual view::Framing framing(const play::Playback& playback) const = 0;
  virtual void draw(const play::Playback& playback, const view::Effects& effects, view::Scene& scene) = 0;
  /// One of the tray's, about the origin and one cell large.
  virtual void draw_picture(const play::Playback& /*playback*/, std::size_t /*index*/, view::Scene& /*scene*/) const {}
  /// A replay that is being raced, between its last two ticks.
  virtual void draw_rival(const play::Playback& /*playback*/, const AnyState& /*before*/, const AnyState& /*after*/,
                          view::Scene& /*scene*/) const {}
  /// Answers the events of the step that led to this state.
  virtual void react(const AnyState& /*state*/, Feedback& /*feedback*/) const {}
  [[nodiscard]] virtual view::Cue ambience(const AnyState& /*state*/) const { return {}; }
  [[nodiscard]] virtual view::Music music(const AnyState& /*state*/) const { return {}; }

  // Ghosts.

  /// Nothing past the last one.
  [[nodiscard]] virtual std::optional<view::Vec2> ghost_position(const play::Playback& /*playback*/,
                                                                 std::size_t /*ghost*/) const {
    return {};
  }
  /// Adds how the ghost hunts, and what it has done, to its dialog.
  virtual void describe_ghost(const AnyState& /*state*/, std::size_t /*ghost*/, ui::Dialog& /*dialog*/) const {}
  virtual void draw_ghost_overlay(const play::Playback& /*playback*/, view::Scene& /*scene*/) const {}

  // Races.

  /// How far ahead a game is of its rival, on the same tick.
  [[nodiscard]] virtual std::int64_t lead(const AnyState& own, const AnyState& rival) {
    return own.digest().score - rival.digest().score;
  }
  /// The same between their ends. Its sign decides the race.
  [[nodiscard]] virtual std::int64_t final_lead(const AnyState& own, const AnyState& rival) { return lead(own, rival); }
  [[nodiscard]] virtual std::string describe_end(const AnyState& last) const {
    return describe_result(last.digest().score);
  }

  // Words and numbers.

  /// The rules in short, for the help.
  [[nodiscard]] virtual Phrase instructions(const AnyState& state) const = 0;
  /// Adds the scores, the tray, a prompt, and speech.
  virtual void describe(const play::Playback& playback, const store::BestResult& best, ui::Hud& hud) = 0;
  /// Of `GameKind::result`.
  [[nodiscard]] virtual std::string describe_result(std::int64_t result) const {
    return translate_plural("{0} point", "{0} points", result, {Insert::grouped(result)});
  }
  /// The number that the first of the scores would show for it.
  [[nodiscard]] virtual std::int64_t headline_of(std::int64_t result) const { return result; }
  /// What a result is sure to be worth on the map that starts so, with any seed. A better medal may be stored.
  [[nodiscard]] virtual Medal least_medal(const AnyState& /*start*/, std::int64_t /*result*/) const {
    return Medal::none;
  }
  /// The heading and the facts of a game that has ended, and any buttons that follow "Play again".
  [[nodiscard]] virtual ui::Dialog summary(const AnyState& state) = 0;
  /// An ending that takes the usual one's place, with its records and its buttons.
  [[nodiscard]] virtual std::optional<ui::Dialog> own_ending(const AnyState& /*state*/) const { return std::nullopt; }
  /// What the player has to answer before play goes on. The definition has the shortcuts for it.
  [[nodiscard]] virtual std::optional<ui::Dialog> question(const AnyState& /*state*/) const { return std::nullopt; }
  /// The map that is being played on, for the editor.
  [[nodiscard]] virtual std::string map_text(const AnyState& /*state*/) const { return {}; }

  // The game's own dialogs, and what their buttons do. Only the presenter of the player's own game is asked.

  virtual void show(ui::Show /*request*/, Navigator& /*navigator*/, Services& /*services*/) {}
  virtual void perform(ui::GameAction /*action*/, Navigator& /*navigator*/, Services& /*services*/) {}
  /// On each frame, for work that the player does not wait for. Returns whether there is more.
  virtual bool follow_up(const play::Game& /*game*/, Services& /*services*/) { return false; }
};

/// The best score so far, counting the game that is being played.
inline ui::Stat best_score(const play::Playback& playback, const store::BestResult& best) {
  const bool counts = playback.is_live() && !playback.recording().practice;
  return {N_("BEST"), std::max(best.result.value_or(0), counts ? playback.now().digest().score : 0)};
}

/// The ending of a game between two people.
inline ui::Dialog outcome_of_match(const Scores& scores) {
  const auto [first, second] = scores;
  return {.heading = first == second ? translate("A DRAW") : translate("PLAYER {0} WINS", {first > second ? 1 : 2}),
          .accent = view::palette::mint,
          .facts = {{N_("PLAYER 1"), first}, {N_("PLAYER 2"), second}}};
}

}  // namespace gridcade::app
