// What is particular to one game in the page: its controls, its picture and its scores.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "app/session.hpp"
#include "app/steering.hpp"
#include "catalog/game_kind.hpp"
#include "store/archive.hpp"
#include "ui/dialog.hpp"
#include "ui/hud.hpp"
#include "view/effects.hpp"
#include "view/sound.hpp"

namespace gridcade::app {

/// Where a game's answers go, to be seen and heard.
struct Feedback {
  view::Effects effects;
  std::vector<view::Cue> cues;
};

/// Places are in cells of the picture.
class Screen {
 public:
  virtual ~Screen() = default;

  // Controls.

  /// The main one first.
  [[nodiscard]] virtual std::span<const ui::KeyHint> hints() const = 0;
  /// The rules in short, and the game's own keys.
  [[nodiscard]] virtual ui::Dialog help() const = 0;
  [[nodiscard]] virtual std::optional<Command> command_for(const platform::Key& key) const = 0;
  /// What it means, on the next tick, that a direction's key is still down.
  [[nodiscard]] virtual bool repeats(const AnyState& state, Direction held) const = 0;
  /// A click on the board that was not on a ghost.
  virtual std::optional<Command> click(const AnyState& /*state*/, view::Vec2 /*place*/, Feedback& /*feedback*/) const {
    return std::nullopt;
  }

  // Picture and sound.

  [[nodiscard]] virtual GridSize board_size(const AnyState& state) const = 0;
  [[nodiscard]] virtual view::Vec2 player_place(const Session& session) const = 0;
  /// Nothing past the last ghost.
  [[nodiscard]] virtual std::optional<view::Vec2> ghost_place(const Session& session, std::size_t ghost) const = 0;
  virtual void draw(const Session& session, view::Scene& scene) = 0;
  /// Answers the events of the step that led to this state.
  virtual void react(const AnyState& state, Feedback& feedback) const = 0;
  [[nodiscard]] virtual view::Cue ambience(const AnyState& state) const = 0;

  // Words and numbers.

  [[nodiscard]] virtual ui::Hud hud(const Session& session, const store::Record& record) = 0;
  /// Adds how the ghost hunts, and what it has done, to its card.
  virtual void describe_ghost(const AnyState& state, std::size_t ghost, ui::Dialog& card) const = 0;
  /// What the game is worth as a record, if anything. More is better.
  [[nodiscard]] virtual std::optional<std::int64_t> result(const AnyState& state) const = 0;
  [[nodiscard]] virtual std::string describe_result(std::int64_t result) const = 0;
  /// For a game that has ended.
  [[nodiscard]] virtual ui::Dialog summary(const AnyState& state) = 0;
};

/// A game's line in the page's list of games.
struct PageGame {
  const GameKind* kind;
  /// For its tab: at the origin, with a radius of 1.
  view::Sprite emblem;
  std::unique_ptr<Screen> (*make_screen)();
};

}  // namespace gridcade::app
