// One game being played live: its timeline, driven by the clock and by the player's commands.
#pragma once

#include <vector>

#include "core/setup.hpp"
#include "timeline/tick_clock.hpp"
#include "timeline/timeline.hpp"
#include "view/moment.hpp"

namespace gridcade::app {

class Session {
 public:
  Session(Setup setup, AnyState start) : setup_(std::move(setup)), before_(start), timeline_(std::move(start)) {}

  /// The command applies on the next tick, and ends a pause.
  void send(Command command);
  /// The same, unless the next tick has a command already.
  void send_unless_busy(Command command);
  void set_paused(bool paused);

  /// Plays the ticks that fall into this much time, with a call before and after each.
  void advance(double seconds, auto before_tick, auto after_tick) {
    if (is_ending()) overtime_ += TickClock::capped(seconds);
    if (!is_running()) return;
    for (int due = clock_.ticks_due(seconds); due > 0 && is_running(); --due) {
      before_tick();
      before_ = now();
      timeline_.play(pending_);
      pending_.clear();
      after_tick();
    }
  }

  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] const AnyState& now() const { return timeline_.now(); }
  [[nodiscard]] bool is_paused() const { return paused_; }
  /// Whether time is passing in the game.
  [[nodiscard]] bool is_running() const { return !paused_ && !is_idle(); }

  /// The game is over, and its last effects are still playing out.
  [[nodiscard]] bool is_ending() const { return now().is_last() && overtime_ < ending_seconds; }

  template <GameState S>
  [[nodiscard]] view::Moment<S> moment() const {
    return {before_.as<S>(), now().as<S>(), is_idle() ? 1 : clock_.blend(), overtime_};
  }

 private:
  static constexpr float ending_seconds = 0.85F;

  [[nodiscard]] bool is_idle() const { return now().is_last() || (now().is_waiting() && pending_.empty()); }

  Setup setup_;
  AnyState before_;
  Timeline timeline_;
  TickClock clock_;
  std::vector<Command> pending_;
  float overtime_ = 0;
  bool paused_ = false;
};

}  // namespace gridcade::app
