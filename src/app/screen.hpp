// What is particular to one game in the page: its controls, its picture and its scores.
#pragma once

#include <memory>

#include "app/session.hpp"
#include "app/steering.hpp"
#include "editor/editor_rules.hpp"
#include "store/archive.hpp"
#include "ui/dialog.hpp"
#include "ui/hud.hpp"
#include "view/effects.hpp"
#include "view/sound.hpp"
#include "view/viewport.hpp"

namespace gridcade::app {

/// Where a game's answers go, to be seen and heard.
struct Feedback {
  view::Effects effects;
  std::vector<view::Cue> cues;
};

/// The pointer, as a board and its tray meet it.
struct BoardPointer {
  platform::Pointer::Phase phase;
  bool is_finger = false;
  float notches = 0;
  /// What it is over, if anything.
  std::optional<view::Vec2> place = std::nullopt;
  std::optional<std::size_t> picture = std::nullopt;
  /// A mouse clicks as it goes down. A finger does as it lifts, unless it has swiped.
  bool clicks = false;
};

/// What comes of a key or the pointer.
struct Response {
  bool is_taken = false;
  std::optional<Command> command = std::nullopt;
  ui::Action action = {};
  /// The player has been helped, so the game is practice.
  bool is_help = false;

  static Response of(std::optional<Command> command) { return {command.has_value(), command}; }
};

/// Places are in cells of the picture. What has a body here is what not every game has.
class Screen {
 public:
  virtual ~Screen() = default;

  // Controls. They are asked only in live play.

  /// The main one first.
  [[nodiscard]] virtual std::span<const ui::KeyHint> hints() const = 0;
  /// The rules in short, and the game's own keys.
  [[nodiscard]] virtual ui::Dialog help() const = 0;
  virtual Response press(const platform::Key& key, const Session& session, Feedback& feedback) = 0;
  virtual Response point(const BoardPointer& /*pointer*/, const Session& /*session*/, Feedback& /*feedback*/) {
    return {};
  }
  virtual Response use_tool(int /*tool*/, const Session& /*session*/, Feedback& /*feedback*/) { return {}; }
  /// Whether a direction's key that is still down counts again on the next tick.
  [[nodiscard]] virtual bool repeats(const AnyState& /*state*/, Direction /*held*/) const { return false; }

  // Picture and sound.

  /// Lets time pass for what is not the game's, and says whether any of that is still moving.
  virtual bool animate(const Session& /*session*/, float /*seconds*/) { return false; }
  [[nodiscard]] virtual view::Framing framing(const Session& session) const = 0;
  virtual void draw(const Session& session, const view::Effects& effects, view::Scene& scene) = 0;
  /// One of the tray's, about the origin and one cell large.
  virtual void draw_picture(const Session& /*session*/, std::size_t /*index*/, view::Scene& /*scene*/) const {}
  /// A replay that is being raced, between its last two ticks.
  virtual void draw_rival(const Session& session, const AnyState& before, const AnyState& after,
                          view::Scene& scene) const = 0;
  /// Answers the events of the step that led to this state.
  virtual void react(const AnyState& state, Feedback& feedback) const = 0;
  [[nodiscard]] virtual view::Cue ambience(const AnyState& /*state*/) const { return {}; }
  [[nodiscard]] virtual view::Music music(const AnyState& /*state*/) const { return {}; }

  // Ghosts.

  /// Nothing past the last one.
  [[nodiscard]] virtual std::optional<view::Vec2> ghost_place(const Session& /*session*/, std::size_t /*ghost*/) const {
    return {};
  }
  /// Adds how the ghost hunts, and what it has done, to its card.
  virtual void describe_ghost(const AnyState& /*state*/, std::size_t /*ghost*/, ui::Dialog& /*card*/) const {}
  virtual void draw_ghost_overlay(const Session& /*session*/, view::Scene& /*scene*/) const {}

  // Words and numbers.

  [[nodiscard]] virtual ui::Hud hud(const Session& session, const store::Record& record) = 0;
  /// How far ahead a game is, in a race.
  [[nodiscard]] virtual std::int64_t lead(const AnyState& own, const AnyState& rival) {
    return own.digest().score - rival.digest().score;
  }
  /// What the game is worth as a record, if anything. More is better.
  [[nodiscard]] virtual std::optional<std::int64_t> result(const AnyState& state) const = 0;
  [[nodiscard]] virtual std::string describe_result(std::int64_t result) const {
    return translate("{} {point|points}", {Insert::grouped(result)});
  }
  /// For a game that has ended.
  [[nodiscard]] virtual ui::Dialog summary(const AnyState& state) = 0;
  /// One of the game's own, that follows from how it stands.
  [[nodiscard]] virtual std::optional<ui::Dialog> card(const AnyState& /*state*/) const { return std::nullopt; }
  [[nodiscard]] virtual ui::Dialog rules() const { return help(); }
  /// What has happened so far, a line each.
  [[nodiscard]] virtual std::vector<ui::Note> journal(const AnyState& /*state*/) const { return {}; }
  /// The map that is being played on, for the editor.
  [[nodiscard]] virtual std::string map_text(const AnyState& /*state*/) const { return {}; }
};

/// A game's line in the page's list of games. Each game's folder defines `page_game()` in the game's namespace.
struct PageGame {
  const GameKind* kind;
  /// For its tab: at the origin, with a radius of 1.
  view::Sprite emblem;
  std::unique_ptr<Screen> (*make_screen)();
  /// If it has maps that can be drawn.
  const editor::MapEditorRules* rules = nullptr;
};

/// The best score so far, counting the game that is being played.
inline ui::Stat best_score(const Session& session, const store::Record& record) {
  const bool counts = session.is_live() && !session.recording().practice;
  return {"BEST", std::max(record.best.value_or(0), counts ? session.now().digest().score : 0)};
}

}  // namespace gridcade::app

#include "all_screens.hpp"
