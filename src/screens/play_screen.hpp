// The player's own game, live. Each game has one, which keeps its place while another screen is shown.
#pragma once

#include "play/game_slot.hpp"
#include "play/title.hpp"
#include "screens/game_screen.hpp"

namespace gridcade::screens {

class PlayScreen final : public GameScreen {
 public:
  PlayScreen(const GameDefinition& game, Page page);

  void toggle_pause();
  void restart();
  void next_map();
  void undo();
  void redo();

  void start_tour(std::size_t chapter);
  void start_built_in(OurMap map, const play::OptionSet& of_mode = {});
  /// Free play on one of the player's maps, or on a built-in one if that is what the clean files are.
  void start_on_files(std::vector<std::string> files, std::string title);
  void set_options(const play::OptionSet& options);

  /// As `GameSlot::ask_for_help`, and it tells the player of a refusal.
  std::optional<play::HelpPermit> ask_for_help(play::HelpKind kind, const Recording& shown);
  /// The presenter's own.
  void give_hint();
  /// The mark stays for as long as the game stands where it is.
  void show_hint(view::Sprite mark, play::HelpPermit permit);
  /// For explaining a rule, which is no help with any move. Screen readers are told it too.
  void set_callout(std::optional<view::Callout> callout);

  [[nodiscard]] input::Dragging dragging() const override { return definition().dragging; }
  void press(const input::Press& press) override;
  void release(const input::Control& control) override;
  void point(const BoardPoint& point) override;
  void interrupt() override;
  bool advance(const FrameTime& time) override;
  void describe(ui::Hud& hud) override;
  void draw(view::Scene& scene) override;
  [[nodiscard]] StatusKind status_kind() const override;
  [[nodiscard]] Phrase instructions() const override { return presenter()->instructions(playback().now()); }
  [[nodiscard]] Phrase touch_help() const override { return definition().touch_help; }

  [[nodiscard]] const play::Playback& playback() const override { return slot_.game().playback; }
  [[nodiscard]] std::string title() const override {
    return title_of(slot_.kind(), slot_.game().mode, slot_.game().setup());
  }
  /// The controls that the presenter takes before all others.
  [[nodiscard]] input::ActiveControls first_controls() const;
  /// In a race. Once the game has ended, its sign is the verdict.
  [[nodiscard]] std::optional<std::int64_t> lead() const;
  /// Whether the game has ended with the best result so far.
  [[nodiscard]] bool has_set_record() const;
  [[nodiscard]] play::GameSlot& slot() { return slot_; }
  [[nodiscard]] const play::GameSlot& slot() const { return slot_; }
  [[nodiscard]] bool hides_board() const override;

 protected:
  std::optional<Command> default_command(const AnyState& state) override;
  void draw_beneath(view::Scene& scene) override;

 private:
  [[nodiscard]] bool is_bots_turn() const;
  [[nodiscard]] bool is_players_turn() const { return playback().is_live() && !is_bots_turn(); }
  /// Directions follow the picture, which may be turned.
  input::Press on_board(input::Press press);
  void send(std::optional<Command> command);
  /// It may lie over a free cell, so it gives way to a player who has had time to read it.
  void dismiss_read_callout();
  /// Clears away what belonged to the last game, if the slot has another now.
  void notice_new_game();
  /// Returns whether the bot still has to move.
  bool let_bot_move(const FrameTime& time);
  /// Says what a chapter of the tour is about, if the game is on its first map.
  void introduce_chapter();
  void add_mode_stats(ui::Hud& hud) const;
  void describe_pause(ui::Hud& hud) const;

  Page page_;
  play::GameSlot slot_;
  std::optional<Direction> held_;
  float bot_waited_seconds_ = 0;
  bool was_ending_shown_ = false;
  int shown_generation_ = 0;
  Hash shown_map_ = {};
  /// With the state that it was given for.
  std::optional<std::pair<Hash, view::Sprite>> hint_;
  std::optional<view::Callout> callout_;
  double callout_since_ms_ = 0;
};

}  // namespace gridcade::screens
