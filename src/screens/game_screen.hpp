// What playing a game and watching one have in common: its presenter, its effects and its view.
#pragma once

#include <list>
#include "screens/definition.hpp"
#include "screens/screen.hpp"

namespace gridcade::screens {

// NOLINTNEXTLINE(misc-multiple-inheritance): both are interfaces
class GameScreen : public Screen, protected play::TickListener {
 public:
  void point(const BoardPoint& point) override;
  [[nodiscard]] view::Framing framing() const override { return presenter()->framing(playback()); }
  void draw(view::Scene& scene) override;
  void draw_picture(std::size_t index, view::Scene& scene) const override;
  void take_sound(ui::Sound& sound) override;
  [[nodiscard]] SharedFile shared_file() const override;
  view::Viewport& viewport() override { return viewport_; }

  /// The ghost that has been clicked, if any has.
  [[nodiscard]] std::optional<std::size_t> ghost_at(const BoardPoint& point) const;
  /// With no permit, it is hidden.
  void set_overlay(std::optional<play::HelpPermit> permit) { overlay_ = permit; }
  [[nodiscard]] const std::optional<play::HelpPermit>& overlay() const { return overlay_; }

  [[nodiscard]] virtual const play::Playback& playback() const = 0;
  [[nodiscard]] virtual std::string title() const = 0;
  /// A game in which the clock runs while the player thinks must not be studied while that clock stands.
  [[nodiscard]] virtual bool hides_board() const = 0;
  [[nodiscard]] const GameDefinition& definition() const { return *definition_; }
  [[nodiscard]] bool are_effects_settled() const { return feedback_.effects.is_settled(); }
  /// For the type of state that is shown.
  [[nodiscard]] const AnyPresenter& presenter() const;

 protected:
  explicit GameScreen(const GameDefinition& game) : definition_(&game) {}

  void after_tick() override;

  /// Under the figures.
  virtual void draw_beneath(view::Scene& /*scene*/) {}

  /// Effects take their time before the game does, so that new ones start from their beginning. Returns the
  /// seconds that are left for the game after any hit-stop.
  [[nodiscard]] double advance_effects(const FrameTime& time);
  /// Returns whether anything is still moving.
  bool finish_frame(const FrameTime& time);
  /// For when the game jumps.
  void cut_off_feedback();
  void describe_game(const store::BestResult& best, ui::Hud& hud) const;

  Feedback& feedback() { return feedback_; }

 private:
  [[nodiscard]] bool is_frozen() const { return playback().is_live() && playback().is_paused(); }

  const GameDefinition* definition_;
  /// Each is made when it is first needed.
  mutable std::list<std::pair<StateType, AnyPresenter>> presenters_;
  view::Viewport viewport_;
  Feedback feedback_;
  int cut_offs_ = 0;
  std::optional<play::HelpPermit> overlay_;
};

/// Whether its time is running out while the player thinks about a move.
bool is_against_the_clock(const Recording& recording);

/// As `gridcade-maze-7` and the ending.
std::string file_name_for(const Recording& recording, const char* ending);

}  // namespace gridcade::screens
