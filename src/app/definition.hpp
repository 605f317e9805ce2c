// What a game declares to the page. Shared code goes by this and by its `GameKind`, and never by which game it is.
#pragma once

#include <memory>

#include "app/presenter.hpp"
#include "editor/editor_rules.hpp"
#include "input/controls.hpp"
#include "input/pointers.hpp"

namespace gridcade::app {

namespace control = input::control;

struct Shortcut {
  const input::Control* control;
  /// With none, the screen or the game's presenter is given the press.
  ui::Action action = {};
};

inline constexpr auto steering_shortcuts = std::to_array<Shortcut>(
    {{&control::move_left}, {&control::move_up}, {&control::move_down}, {&control::move_right}});

struct MenuItem {
  Phrase title;
  Phrase note;
  ui::Action action;
};

/// A way to play, in the dialog where the player chooses one.
struct ModeOffer {
  Phrase title;
  Phrase sentence;
  ui::Emblem emblem;
  ui::Action action;
  /// With these, it leads to a dialog that offers them, and has no action.
  const std::span<const ModeOffer>* ways = nullptr;
};

/// Options that go together, under one name.
struct Preset {
  Phrase title;
  Phrase sentence;
  ui::OptionSet options;
};

template <class Presenter>
std::unique_ptr<GamePresenter> make_presenter(StateType /*type*/) {
  return std::make_unique<Presenter>();
}

/// Each game's folder defines `definition()` in the game's namespace.
struct GameDefinition {
  const GameKind* kind;
  /// For its tab: at the origin, with a radius of 1.
  view::Sprite emblem;
  /// A variant with a state of its own has a presenter of its own.
  std::unique_ptr<GamePresenter> (*make_presenter)(StateType type);
  /// The main one first. The daily game and the race follow them.
  std::span<const ModeOffer> modes;
  /// With these, the options themselves are in a dialog of their own.
  std::span<const Preset> presets = {};

  /// Besides the directions and what all games share; they come before those.
  std::span<const Shortcut> shortcuts = {};
  /// These work in its replays too.
  std::span<const Shortcut> viewing_shortcuts = {};
  /// These come before all others while the presenter has a question. The first two are shown as hints.
  std::span<const Shortcut> question_shortcuts = {};
  /// The main one first.
  std::span<const ui::Hint> hints = {};
  Phrase touch_hint = N_("Swipe to steer");
  /// For the help, in place of the keys.
  Phrase touch_help = N_("Swipe anywhere to steer. You need not lift your finger between turns. Pinch to zoom.");
  input::Dragging dragging = input::Dragging::swipes;
  std::span<const MenuItem> menu = {};
  /// The presenter's dialog that reviews a finished game, if it has one.
  std::optional<ui::Show> review = std::nullopt;
  /// Of the list of its built-in and opened files.
  Phrase maps_heading = N_("MAPS");
  /// If it has maps that can be drawn. Its kind must then have a generator.
  const editor::MapEditorRules* editor = nullptr;
};

}  // namespace gridcade::app
