// What playing a game and watching one have in common: its presenter, its effects and its view.
#pragma once

#include "app/screen.hpp"

namespace gridcade::app {

// NOLINTNEXTLINE(misc-multiple-inheritance): both are interfaces
class GameScreen : public Screen, protected play::TickListener {
 public:
  /// A click on a ghost shows its dialog.
  ui::Action point(const BoardPoint& point) override;
  [[nodiscard]] view::Framing framing() const override { return presenter().framing(playback()); }
  void draw(view::Scene& scene) override;
  void draw_picture(std::size_t index, view::Scene& scene) const override;
  void take_sound(ui::Sound& sound) override;
  [[nodiscard]] SharedFile shared_file() const override;
  view::Viewport& viewport() override { return viewport_; }

  void set_overlay(bool shown) { shows_overlay_ = shown; }
  [[nodiscard]] bool shows_overlay() const { return shows_overlay_; }

  [[nodiscard]] virtual const play::Playback& playback() const = 0;
  [[nodiscard]] virtual std::string title() const = 0;
  [[nodiscard]] const GameDefinition& definition() const { return *definition_; }
  /// For the type of state that is shown.
  [[nodiscard]] GamePresenter& presenter() const;

 protected:
  explicit GameScreen(const GameDefinition& game) : definition_(&game) {}

  void after_tick(const AnyState& state) override { presenter().react(state, feedback_); }
  /// Under the figures.
  virtual void draw_beneath(view::Scene& /*scene*/) {}

  /// Effects take their time before the game does, so that new ones start from their beginning.
  void advance_effects(const FrameTime& time);
  /// Returns whether anything is still moving.
  bool finish_frame(const FrameTime& time);
  /// For when the game jumps.
  void cut_off_feedback();
  void describe_game(const store::BestResult& best, ui::Hud& hud) const;

  Feedback& feedback() { return feedback_; }
  [[nodiscard]] bool are_effects_settled() const { return feedback_.effects.is_settled(); }

 private:
  [[nodiscard]] bool is_frozen() const { return playback().is_live() && playback().is_paused(); }

  const GameDefinition* definition_;
  /// Each is made when it is first needed.
  mutable std::vector<std::pair<StateType, std::unique_ptr<GamePresenter>>> presenters_;
  view::Viewport viewport_;
  Feedback feedback_;
  int cut_offs_ = 0;
  bool shows_overlay_ = false;
};

/// As `gridcade-maze-7` and the ending.
std::string file_name_for(const Recording& recording, const char* ending);

}  // namespace gridcade::app
