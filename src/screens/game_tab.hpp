// One game's screens, the one of them that is shown, and the ways from one to another.
#pragma once

#include "screens/editor_screen.hpp"
#include "screens/play_screen.hpp"
#include "screens/replay_screen.hpp"

namespace gridcade::screens {

/// Which tab is shown. All tabs share one.
struct Selection {
  GameTab* tab = nullptr;
  /// Counts the screens that have been shown.
  int generation = 0;
};

/// What the ending of a daily game says besides its result.
struct DailyVerdict {
  int streak = 0;
  std::optional<DailyRank> rank = std::nullopt;
};

class GameTab : Pinned {
 public:
  GameTab(const GameDefinition& game, Page page, Outbox& outbox, Selection& selection);

  // Each of these shows this tab. It pauses and stores the screen that is left, and closes that screen's dialogs.
  PlayScreen& show_play();
  /// The same, by the player's own choice of this tab.
  void choose();
  ReplayScreen& show_replay(Recording recording, play::MapName map,
                            ReplayScreen::Origin origin = ReplayScreen::Opened{});
  /// The replay that is shown, or else one of the player's own game.
  ReplayScreen& watch();
  /// With no draft yet, it starts from the game's map. It does nothing for a game with no editor.
  void show_editor();
  void edit_shown_map();
  void test_draft();
  // These three lead from the replay to a game.
  void take_over();
  void race();
  void play_like_replay();

  /// For the game or the replay that is shown. It tells the player of a refusal.
  std::optional<play::HelpPermit> ask_for_help(play::HelpKind kind);
  /// Adds a map to the player's list, unless it is there or built in.
  void keep_map(const std::vector<std::string>& files, std::string_view title);
  /// Stores what this tab of the browser has changed.
  void save();
  /// As `Screen::advance`, for the screen that is shown.
  bool advance(const FrameTime& time);

  [[nodiscard]] const GameDefinition& definition() const { return play_.definition(); }
  [[nodiscard]] const GameKind& kind() const { return *definition().kind; }
  /// Of the own game, once that has ended as a daily game and has been judged.
  [[nodiscard]] const std::optional<DailyVerdict>& daily_verdict() const { return daily_verdict_; }
  [[nodiscard]] GameFlows& flows() const { return *flows_; }
  /// These two keep their places while another screen is shown. Only a game with maps has an editor.
  PlayScreen& play() { return play_; }
  EditorScreen* editor() { return editor_.get(); }
  play::GameSlot& slot() { return play_.slot(); }
  [[nodiscard]] std::optional<store::Reference> draft_reference() const {
    return editor_ ? editor_->slot().reference() : std::nullopt;
  }

  // What is shown.
  Screen& screen();
  /// Behind the editor, it is the player's own game.
  GameScreen& game_screen();
  /// Null unless a replay is shown.
  ReplayScreen* replay() { return std::get_if<ReplayScreen>(&shown_); }
  [[nodiscard]] bool is_editing() const { return std::holds_alternative<Editing>(shown_); }
  [[nodiscard]] bool is_playing() const { return std::holds_alternative<Playing>(shown_); }

 private:
  void draft_shown_map();
  struct Playing {};
  struct Editing {};

  void leave_screen();
  Flow<> judge_daily_game(DailyGame daily);
  bool is_watching_own_game();
  /// The mode for playing on from the replay. Its map joins the player's list.
  play::Mode adopt_replay(const ReplayScreen& watched);

  Page page_;
  Selection* selection_;
  PlayScreen play_;
  std::unique_ptr<EditorScreen> editor_;
  std::variant<Playing, ReplayScreen, Editing> shown_ = Playing{};
  std::unique_ptr<GameFlows> flows_;
  /// The slot's generation whose ending `flows_` has been told of.
  std::optional<int> ended_;
  std::optional<DailyVerdict> daily_verdict_;
};

}  // namespace gridcade::screens
