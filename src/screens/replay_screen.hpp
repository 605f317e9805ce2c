// A replay being watched. It is always a copy, so nothing that is done here changes a game.
#pragma once

#include "play/title.hpp"
#include "screens/game_screen.hpp"

namespace gridcade::screens {

class ReplayScreen final : public GameScreen {
 public:
  /// Of the player's own game, as long as its slot has this generation.
  struct OwnGame {
    int generation;
  };
  /// One of the list's games that the player can go on with.
  struct Suspended {};
  /// From a file, a link or the list of finished games.
  struct Opened {};
  /// From a class's results.
  struct HandedIn {};
  using Origin = std::variant<OwnGame, Suspended, Opened, HandedIn>;

  /// It rests at its end.
  ReplayScreen(const GameDefinition& game, Page page, Recording recording, play::MapName map, Origin origin);

  /// Plays it that way, or stops it if it is going that way already.
  void toggle(Toward way);
  void seek(Tick tick);
  void seek_at_once(Tick tick);
  /// Plays the seconds around the latest death, after which `is_finished`.
  void glance_at_last_death();
  void play_last_death();
  /// For a game that the player can still go on with.
  void hide_board() { hides_board_ = true; }
  void mark_as_practice() { playback_.mark_as_practice(); }

  /// The controls of the replay bar, whose presses it takes.
  static input::ActiveControls controls();

  void press(const input::Press& press) override;
  void point(const BoardPoint& point) override;
  void interrupt() override;
  bool advance(const FrameTime& time) override;
  void describe(ui::Hud& hud) override;
  void draw(view::Scene& scene) override;
  [[nodiscard]] Phrase instructions() const override;
  [[nodiscard]] Phrase touch_help() const override {
    return N_("Drag along the line to go to any moment. Pinch to zoom.");
  }

  [[nodiscard]] const play::Playback& playback() const override { return playback_; }
  [[nodiscard]] std::string title() const override {
    return title_of(*definition().kind, map_, playback_.recording().setup);
  }
  [[nodiscard]] const play::MapName& map() const { return map_; }
  [[nodiscard]] const Origin& origin() const { return origin_; }
  [[nodiscard]] bool is_finished() const { return is_glance_ && !playback_.motion(); }

  [[nodiscard]] bool hides_board() const override { return hides_board_; }
  /// Where on the board the pointer was last.
  [[nodiscard]] const std::optional<view::Vec2>& pointed() const { return pointed_; }

 private:
  play::Playback playback_;
  play::MapName map_;
  Origin origin_;
  /// Its answer may come after this screen has gone.
  std::shared_ptr<store::BestResult> best_ = std::make_shared<store::BestResult>();
  /// Any control of the replay makes it an ordinary one.
  bool is_glance_ = false;
  bool hides_board_ = false;
  std::optional<view::Vec2> pointed_;
  std::vector<ui::Note> hidden_note_;
};

}  // namespace gridcade::screens
