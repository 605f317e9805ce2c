// What a game declares to the page. Shared code goes by this and by its `GameKind`, and never by which game it is.
#pragma once

#include "catalog/medal.hpp"
#include "editor/editor_rules.hpp"
#include "flow/outbox.hpp"
#include "input/pointers.hpp"
#include "play/next_game.hpp"
#include "screens/abilities.hpp"
#include "screens/daily_rank.hpp"
#include "screens/shortcuts.hpp"
#include "screens/task_subject.hpp"
#include "view/sketch_view.hpp"

namespace gridcade::screens {

class GameTab;

/// It is shown where the screen offers its control.
struct MenuItem {
  Phrase title;
  Phrase note;
  view::Icon icon;

  const input::Control* control;
};

/// A way to play, in the dialog where the player chooses one.
struct ModeOffer {
  struct Start {
    OurMap map = 0UZ;
    play::OptionSet options = {};
  };
  /// These two are for a game with a tour.
  struct StartTour {};
  struct NextMap {};
  struct ListMaps {};
  /// It leads to a dialog that offers these.
  struct Ways {
    const ModeOffer* first;
    std::size_t count;
  };

  Phrase title;
  Phrase sentence;
  view::Emblem emblem;
  std::variant<Start, StartTour, NextMap, ListMaps, Ways, const input::Control*> target;

  /// Whether that game is one that it starts.
  [[nodiscard]] bool has_started(const play::Game& game) const;
};

/// Controls that the presenter sometimes takes first, for choosing their keys.
struct ControlSet {
  Phrase title = {};
  input::ActiveControls controls = {};
};

/// What a result, as `GameKind::result` gives it, means to a player.
struct ResultWords {
  std::string (*describe)(std::int64_t result) = [](std::int64_t points) {
    return translate_plural("{0} point", "{0} points", points, {Insert::grouped(points)});
  };
  /// The number that the first of the scores would show for it.
  std::int64_t (*headline)(std::int64_t result) = [](std::int64_t points) { return points; };
  /// What it is sure to be worth on the map that starts so, with any seed. A better medal may be stored.
  Medal (*least_medal)(const AnyState& start, std::int64_t result) = [](const AnyState&, std::int64_t) {
    return Medal::none;
  };
};

/// A game's own interactions, such as its solver or its review. Each is made for one tab, and can reach no other.
class GameFlows {
 public:
  virtual ~GameFlows() = default;

  /// Only while the player's own game is shown.
  virtual void add_play_shortcuts(Shortcuts& /*shortcuts*/) {}
  /// In replays too.
  virtual void add_viewing_shortcuts(Shortcuts& /*shortcuts*/) {}
  /// The player has chosen this game's tab, and has never played it.
  virtual void welcome() {}
  /// On every frame on which the player's own game is shown.
  virtual void follow_play() {}
  /// Once, as the player's own game ends.
  virtual void follow_ending() {}
  virtual void amend_ending(ControlDialog& /*ending*/) const {}
  /// A teacher has opened a pupil's game, which is now shown.
  virtual void present_hand_in() {}
};

template <class Flows>
std::unique_ptr<GameFlows> make_flows(Page page, GameTab& tab, Outbox& outbox) {
  return std::make_unique<Flows>(page, tab, outbox);
}

struct MapEditor {
  const editor::MapEditorRules* rules;
  const view::SketchLook* look;

  /// The map that is being played on.
  std::string (*map_text)(const AnyState& state);
};

/// How an agent's cells lie on the board.
struct CellPlaces {
  /// Where row 1 and column 1 lie, if the picture has a frame round the map.
  view::Vec2 first_cell = {};
  /// These two measure from there.
  view::Vec2 (*place_of)(Coordinates cell) = [](Coordinates cell) {
    return view::Vec2{static_cast<float>(cell[1] - 1), static_cast<float>(cell[0] - 1)};
  };
  std::optional<Coordinates> (*cell_at)(view::Vec2 place) = [](view::Vec2 place) {
    const view::Vec2 whole = rounded(place);
    return std::optional(Coordinates{static_cast<int>(whole.y) + 1, static_cast<int>(whole.x) + 1});
  };
  Phrase name = N_("Row {0}, column {1}");
};

/// Each game's folder defines `definition()` in the game's namespace.
struct GameDefinition {
  const GameKind* kind;
  /// For its tab: at the origin, with a radius of 1.
  view::Sprite emblem;
  /// A variant with a state of its own has a presenter of its own.
  AnyPresenter (*make_presenter)(StateType type);
  /// The first four are in sight beside the board, where there is room.
  std::span<const ModeOffer> modes;

  /// Besides the directions, the presenter is given the presses of these.
  input::ActiveControls controls = {};
  ControlSet first_controls = {};
  /// The main one first.
  std::span<const ui::Hint> hints = {};
  Phrase touch_hint = N_("Swipe to steer");
  /// For the help, in place of the keys.
  Phrase touch_help = N_("Swipe anywhere to steer. You need not lift your finger between turns. Pinch to zoom.");
  input::Dragging dragging = input::Dragging::swipes;

  std::unique_ptr<GameFlows> (*make_flows)(Page page, GameTab& tab, Outbox& outbox) = nullptr;
  /// For the practice dialog, for the help, and for sharing.
  std::span<const MenuItem> practice = {};
  std::span<const MenuItem> help = {};
  std::span<const MenuItem> sharing = {};
  ResultWords results = {};
  DailyOffer (*daily)(const DailySeries& series) = [](const DailySeries&) { return DailyOffer(); };
  /// Of the list of its built-in and opened files.
  Phrase maps_heading = N_("MAPS");
  /// If it has maps that can be drawn. Its kind must then have a generator.
  std::optional<MapEditor> editor = std::nullopt;
  std::span<const TaskSubject> task_subjects = {};
  CellPlaces cells = {};
};

}  // namespace gridcade::screens
