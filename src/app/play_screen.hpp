// The player's own game, live. Each game has one, which keeps its place while another screen is shown.
#pragma once

#include "app/game_screen.hpp"
#include "app/services.hpp"
#include "play/game_slot.hpp"

namespace gridcade::app {

class PlayScreen final : public GameScreen {
 public:
  PlayScreen(const GameDefinition& game, Services& services);

  /// Returns what is left for others to do.
  ui::Action perform(ui::PlayAction action);
  void perform(ui::ChooseMap action);
  void perform(ui::StartTour action);
  void perform(ui::SetOption action);
  /// Free play on one of the player's maps, or on a built-in one if that is what the clean files are.
  void play_files(std::vector<std::string> files, std::string title);

  void add_shortcuts(Shortcuts& shortcuts, std::size_t game_count) const override;
  [[nodiscard]] input::Dragging dragging() const override { return definition().dragging; }
  void press(const input::Press& press) override;
  void release(const input::Control& control) override;
  ui::Action point(const BoardPoint& point) override;
  void interrupt() override;
  bool advance(const FrameTime& time) override;
  void describe(ui::Hud& hud) override;
  [[nodiscard]] StatusKind status_kind() const override;
  [[nodiscard]] Phrase instructions() const override { return presenter().instructions(playback().now()); }
  [[nodiscard]] Phrase touch_help() const override { return definition().touch_help; }

  [[nodiscard]] const play::Playback& playback() const override { return slot_.game().playback; }
  [[nodiscard]] std::string title() const override { return title_of(slot_.kind(), slot_.game().mode); }
  /// In a race. Once the game has ended, its sign is the verdict.
  [[nodiscard]] std::optional<std::int64_t> lead() const;
  /// Whether the game has ended with the best result so far.
  [[nodiscard]] bool has_set_record() const;
  [[nodiscard]] play::GameSlot& slot() { return slot_; }
  [[nodiscard]] const play::GameSlot& slot() const { return slot_; }

 protected:
  std::optional<Command> default_command(const AnyState& state) override;
  void draw_beneath(view::Scene& scene) override;

 private:
  [[nodiscard]] bool is_players_turn() const {
    return playback().is_live() && !presenter().is_bots_turn(playback().now());
  }
  void respond(const Response& response);
  /// Clears away what belonged to the last game, if the slot has another now.
  void notice_new_game();
  void undo();
  /// Returns whether the bot still has to move.
  bool let_bot_move(const FrameTime& time);
  void reset_own_level();
  /// Says what a chapter of the tour is about, if the game is on its first map.
  void introduce_chapter();
  void add_mode_stats(ui::Hud& hud) const;

  Services* services_;
  play::GameSlot slot_;
  std::optional<Direction> held_;
  float bot_waited_seconds_ = 0;
  bool was_ending_shown_ = false;
  int shown_generation_ = 0;
  Hash shown_map_ = {};
};

}  // namespace gridcade::app
