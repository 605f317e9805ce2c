// The games' tabs, the one screen that is shown, and the ways from one screen to another.
#pragma once

#include "app/editor_screen.hpp"
#include "app/play_screen.hpp"
#include "app/replay_screen.hpp"

namespace gridcade::app {

struct GameTab {
  GameTab(const GameDefinition& game, Services& services) : play(game, services) {
    if (game.editor != nullptr) editor = std::make_unique<EditorScreen>(game, services);
  }

  [[nodiscard]] const GameKind& kind() const { return play.slot().kind(); }
  /// Stores what this tab of the browser has changed.
  void save() {
    play.slot().save();
    if (editor) editor->slot().save();
  }

  PlayScreen play;
  /// Only a game with maps has one.
  std::unique_ptr<EditorScreen> editor;
};

class Navigator {
 public:
  Navigator(std::span<const GameDefinition> games, Services& services);

  /// Returns what is left for others to do.
  ui::Action perform(ui::Navigation action);

  // Each of these pauses the screen that it leaves.
  PlayScreen& show_play(GameTab& next);
  ReplayScreen& show_replay(Recording recording, play::MapName map,
                            ReplayScreen::Origin origin = ReplayScreen::Opened{});
  /// The replay that is shown, or else one of the player's own game.
  ReplayScreen& watch();
  /// With no draft yet, it starts from the game's map. Nothing for a game with no editor.
  void show_editor(GameTab& next);

  [[nodiscard]] std::span<const std::unique_ptr<GameTab>> tabs() const { return tabs_; }
  [[nodiscard]] std::span<const GameKind* const> kinds() const { return kinds_; }
  [[nodiscard]] GameTab* find_tab(std::string_view game_name) const;
  [[nodiscard]] GameTab& tab() const { return *tabs_[current_]; }
  [[nodiscard]] std::size_t tab_index() const { return current_; }

  Screen& screen();
  /// Behind the editor, it is the player's own game.
  GameScreen& game_screen();
  /// These are null unless that screen is shown.
  ReplayScreen* replay() { return std::get_if<ReplayScreen>(&screen_); }
  EditorScreen* editor() { return std::holds_alternative<Editing>(screen_) ? tab().editor.get() : nullptr; }
  /// Counts the screens that have been shown.
  [[nodiscard]] int generation() const { return generation_; }

 private:
  struct Playing {};
  struct Editing {};

  void leave_for(const GameTab& next);
  bool is_watching_own_game();
  /// The mode for playing on from the replay. Its map joins the player's list.
  play::Mode adopt_replay(const ReplayScreen& watched);
  void take_over();
  void race();
  void new_game_like_replay();
  void test_draft();
  /// Whether the overlay would help a game that can still set a record.
  bool would_overlay_cost_a_record();
  void show_overlay();

  Services* services_;
  std::vector<std::unique_ptr<GameTab>> tabs_;
  std::vector<const GameKind*> kinds_;
  std::size_t current_ = 0;
  std::variant<Playing, ReplayScreen, Editing> screen_ = Playing{};
  int generation_ = 0;
};

/// Adds a map to the player's list, unless it is there or built in.
void keep_map(Services& services, const GameKind& kind, const std::vector<std::string>& files, std::string_view title);

}  // namespace gridcade::app
