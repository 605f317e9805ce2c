// What surrounds the board: the game's name, the buttons, the scores and the key hints.
#pragma once

#include <span>

#include "core/short_list.hpp"
#include "ui/action.hpp"
#include "ui/replay_bar.hpp"
#include "ui/scores.hpp"
#include "ui/tray.hpp"
#include "view/figures.hpp"

namespace gridcade::ui {

struct GhostStatus {
  view::Mood mood = view::Mood::calm;
  const char* doing = "";

  bool operator==(const GhostStatus&) const = default;
};

struct Tab {
  const char* title;
  /// At the origin, with a radius of 1.
  view::Sprite emblem;
};

/// Everything that the HUD shows. It is drawn again only when this value changes or the pointer moves,
/// which leaves Dear ImGui out of most frames.
struct Hud {
  /// The game's place among the tabs.
  std::size_t game = 0;
  /// Only its address is compared. Whoever changes its text must ask for the interface to be drawn again.
  const char* map_title = "";
  /// The first is the headline.
  ShortList<Stat, 6> stats = {};
  /// The first ghosts, by id.
  ShortList<GhostStatus, 6> ghosts = {};
  Tray tray = {};
  /// In place of the key hints.
  const char* touch_hint = "Swipe to steer";
  /// What to do now, shown in place of the first hint.
  const char* prompt = nullptr;
  /// A line to show for some seconds. It is compared like the title.
  const char* news = nullptr;
  std::optional<ReplayBar> bar = std::nullopt;
  /// Whether the game has maps and ghosts, and so an editor and ways to practise.
  bool has_maps = true;
  bool offers_last_death = false;
  bool practice = false;
  bool paused = false;
  bool muted = false;
  bool by_touch = false;

  bool operator==(const Hud&) const = default;
};

/// All but the scores. The hints start with the game's main one, and those that do not fit are left out.
Action draw_hud(Painter& painter, const Layout& layout, const Hud& hud, std::span<const Tab> tabs,
                std::span<const KeyHint> hints);

}  // namespace gridcade::ui
