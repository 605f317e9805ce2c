// A replay being watched. It is always a copy, so nothing that is done here changes a game.
#pragma once

#include "app/game_screen.hpp"
#include "app/services.hpp"
#include "play/mode.hpp"

namespace gridcade::app {

class ReplayScreen final : public GameScreen {
 public:
  /// Of the player's own game, as long as its slot has this generation.
  struct OwnGame {
    int generation;
  };
  /// From a file, a link or the list of games.
  struct Opened {};
  /// From a class's results.
  struct HandedIn {};
  using Origin = std::variant<OwnGame, Opened, HandedIn>;

  /// It rests at its end.
  ReplayScreen(const GameDefinition& game, Services& services, Recording recording, play::MapName map, Origin origin);

  void perform(ui::ReplayAction action);
  void perform(ui::Seek action);
  void seek_at_once(Tick tick);
  /// Plays the seconds around the latest death, after which `is_finished`.
  void glance_at_last_death();
  void mark_as_practice() { playback_.mark_as_practice(); }

  void add_shortcuts(Shortcuts& shortcuts, std::size_t game_count) const override;
  void interrupt() override;
  bool advance(const FrameTime& time) override;
  void describe(ui::Hud& hud) override;
  [[nodiscard]] Phrase instructions() const override;
  [[nodiscard]] Phrase touch_help() const override {
    return N_("Drag along the line to go to any moment. Pinch to zoom.");
  }

  [[nodiscard]] const play::Playback& playback() const override { return playback_; }
  [[nodiscard]] std::string title() const override { return title_of(*definition().kind, map_); }
  [[nodiscard]] const play::MapName& map() const { return map_; }
  [[nodiscard]] const Origin& origin() const { return origin_; }
  [[nodiscard]] bool is_finished() const { return is_glance_ && !playback_.motion(); }

 private:
  void play_last_death();

  play::Playback playback_;
  play::MapName map_;
  Origin origin_;
  /// Its answer may come after this screen has gone.
  std::shared_ptr<store::BestResult> best_ = std::make_shared<store::BestResult>();
  /// Any control of the replay makes it an ordinary one.
  bool is_glance_ = false;
};

}  // namespace gridcade::app
