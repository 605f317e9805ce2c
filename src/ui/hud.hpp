// What surrounds the board, as data: the tabs, the buttons, the scores, the tray, the replay bar and the key hints.
#pragma once

#include "core/short_list.hpp"
#include "input/bindings.hpp"
#include "input/controls.hpp"
#include "timeline/timeline.hpp"
#include "ui/stat.hpp"
#include "ui/text.hpp"
#include "view/icons.hpp"
#include "view/scene.hpp"

namespace gridcade::ui {

struct Tab {
  Phrase title;
  /// At the origin, with a radius of 1.
  view::Sprite emblem;
};

struct HudButton {
  view::Icon icon;
  Phrase text;
  const input::Control* control;
  bool operator==(const HudButton&) const = default;
};

/// One of a game's main ways to play, for the side column.
struct MainMode {
  view::Emblem emblem = {};
  Phrase title = {};
  bool is_played = false;
  bool operator==(const MainMode&) const = default;
};

/// A button that works a control.
struct Tool {
  view::Icon icon = view::icon::menu;
  const input::Control* control = nullptr;
  bool is_available = true;
  bool is_on = false;
  Phrase label = {};
  bool operator==(const Tool&) const = default;
};

/// Beside or under the board: things to pick, such as tiles or brushes, tools, and notes on what is happening.
struct Tray {
  /// The slots for pictures, which whoever owns the tray draws. With none, there is no tray.
  std::size_t pictures = 0;
  std::optional<std::size_t> picked = std::nullopt;
  ShortList<Tool, 6> tools = {};
  const std::vector<Note>* notes = nullptr;
  /// Changes whenever the notes do.
  int revision = 0;
  bool operator==(const Tray&) const = default;
};

/// The controls under a game that is being watched.
struct ReplayBar {
  Tick tick = 0;
  Tick length = 0;
  std::optional<Toward> motion;
  float speed = 1;
  /// Its ticks are moves or lines, and are counted rather than timed.
  bool is_counted = false;
  bool can_race = true;
  bool can_take_over = true;
  /// For its marks.
  const Timeline* timeline = nullptr;
  bool operator==(const ReplayBar&) const = default;
};

/// Names controls, not keys. The keys are looked up as it is shown.
struct Hint {
  std::array<const input::Control*, 4> controls = {};
  Phrase meaning = {};

  bool operator==(const Hint&) const = default;
};

/// It is drawn again only when this value changes or the pointer acts, which leaves Dear ImGui out of most frames.
struct Hud {
  /// The game's position among the tabs.
  std::size_t game = 0;
  /// What is being played. It may be a user's text, in any alphabet, so the canvas never shows it.
  std::string title = {};
  /// Beside the title: a word on how the game stands, such as "Ready".
  Note banner = {};
  ShortList<MainMode, input::control::main_modes.size()> main_modes = {};
  /// The first is the headline, and the last are left out where there is no room.
  ShortList<Stat, 7> stats = {};
  Tray tray = {};
  std::optional<ReplayBar> bar = std::nullopt;

  // There are always four buttons, in the same places. A screen may give these two another job.
  HudButton modes = {view::icon::grid, N_("Modes"), &input::control::modes};
  HudButton pause = {view::icon::pause, N_("Pause"), &input::control::pause};
  [[nodiscard]] std::array<HudButton, 4> buttons() const {
    return {modes,
            {view::icon::calendar, N_("Today"), &input::control::today},
            pause,
            {view::icon::menu, N_("Menu"), &input::control::menu}};
  }

  /// The main one first. Those that do not fit are left out.
  ShortList<Hint, 8> hints = {};
  /// What to do now. It stands out, in place of the first hint.
  std::optional<Hint> prompt = std::nullopt;
  /// For fingers, in place of all hints.
  Phrase touch_hint = {};
  const input::Keymap* keymap = nullptr;
  /// Changes whenever the keys, the language or the colours do.
  Hash appearance = {};

  bool is_practice = false;
  /// What a player who cannot see the board needs to know of it. Screen readers are told whenever it changes.
  std::string speech = {};
  /// The text of the board's callout, for the same player.
  std::string explanation = {};

  bool operator==(const Hud&) const = default;
};

/// The line of hints, with the keys that work now. A hint that has none is left out. The last is for the help.
std::vector<KeyRow> key_hints(const Hud& hud);

}  // namespace gridcade::ui
