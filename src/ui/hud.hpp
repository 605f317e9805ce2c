// What surrounds the board, as data: the tabs, the buttons, the scores, the tray, the replay bar and the key hints.
#pragma once

#include "core/short_list.hpp"
#include "input/bindings.hpp"
#include "timeline/timeline.hpp"
#include "ui/action.hpp"
#include "ui/icon.hpp"
#include "ui/stat.hpp"
#include "ui/text.hpp"
#include "view/figures.hpp"

namespace gridcade::ui {

struct Tab {
  const char* title;
  /// At the origin, with a radius of 1.
  view::Sprite emblem;
};

struct HudButton {
  Icon icon = Icon::help;
  Action action = {};
  const char* text = "";
  bool operator==(const HudButton&) const = default;
};

struct GhostStatus {
  view::Mood mood = view::Mood::calm;
  const char* doing = "";
  bool operator==(const GhostStatus&) const = default;
};

/// A button that works a control, and shows its key.
struct Tool {
  Icon icon = Icon::help;
  const input::Control* control = nullptr;
  bool is_available = true;
  bool is_on = false;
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
  /// It cannot be taken over or raced.
  bool is_position_log = false;
  /// For its marks.
  const Timeline* timeline = nullptr;
  bool operator==(const ReplayBar&) const = default;
};

/// Names controls, not keys. The keys are looked up as it is shown.
struct Hint {
  std::array<const input::Control*, 4> controls = {};
  const char* meaning = "";
  bool operator==(const Hint&) const = default;
};

/// It is drawn again only when this value changes or the pointer acts, which leaves Dear ImGui out of most frames.
struct Hud {
  /// The game's position among the tabs.
  std::size_t game = 0;
  std::string title = {};
  /// The first is the headline.
  ShortList<Stat, 6> stats = {};
  /// The first ghosts, by id.
  ShortList<GhostStatus, 6> ghosts = {};
  Tray tray = {};
  std::optional<ReplayBar> bar = std::nullopt;

  HudButton pause = {Icon::pause, PlayAction::toggle_pause};
  HudButton restart = {Icon::restart, PlayAction::restart};
  HudButton replay = {Icon::replay, Navigation::watch, "Replay"};
  HudButton mute = {Icon::sound, SettingAction::toggle_mute};
  /// The game's own, the main one first.
  ShortList<HudButton, 3> game_buttons = {};

  /// The main one first. Those that do not fit are left out.
  ShortList<Hint, 8> hints = {};
  /// What to do now. It stands out, in place of the first hint.
  std::optional<Hint> prompt = std::nullopt;
  /// For fingers, in place of all hints.
  const char* touch_hint = "";
  bool by_touch = false;
  /// Changes whenever the keys, the language or the colours do.
  Hash appearance = {};

  /// A line that shows for some seconds.
  std::string toast = {};
  bool is_practice = false;

  bool operator==(const Hud&) const = default;
};

/// The line of hints, with the keys that work now. A hint that has none is left out. The last is for the help.
std::vector<KeyRow> key_hints(const Hud& hud, const input::Keymap& keymap);

}  // namespace gridcade::ui
