// What is particular to one game in the page: its controls, its picture and its scores.
#pragma once

#include <span>
#include <vector>

#include "app/session.hpp"
#include "app/steering.hpp"
#include "catalog/game_kind.hpp"
#include "ui/dialog.hpp"
#include "ui/hud.hpp"
#include "view/effects.hpp"
#include "view/sound.hpp"

namespace gridcade::app {

class Screen {
 public:
  virtual ~Screen() = default;

  [[nodiscard]] virtual const GameKind& kind() const = 0;
  /// The main one first.
  [[nodiscard]] virtual std::span<const ui::KeyHint> hints() const = 0;
  /// The rules in short, and the game's own keys.
  [[nodiscard]] virtual ui::Dialog help() const = 0;

  /// Called after every tick, to answer its events, and to send what the keys that are down now mean.
  virtual void after_tick(Session& session, const HeldKeys& held, view::Effects& effects,
                          std::vector<view::Cue>& cues) = 0;
  [[nodiscard]] virtual view::Cue ambience(const AnyState& state) const = 0;

  [[nodiscard]] virtual GridSize board_size(const AnyState& state) const = 0;
  virtual void draw(const Session& session, view::Scene& scene) = 0;
  [[nodiscard]] virtual ui::Hud hud(const AnyState& state) const = 0;
  /// For a game that has ended.
  [[nodiscard]] virtual ui::Dialog summary(const AnyState& state) const = 0;
};

}  // namespace gridcade::app
