// One recording in time: played live by the clock, rewound, or watched like a video.
#pragma once

#include <array>
#include <optional>
#include <variant>
#include <vector>

#include "play/environment.hpp"
#include "replay/recording.hpp"
#include "timeline/tick_clock.hpp"
#include "view/moment.hpp"
#include "view/style.hpp"

namespace gridcade::play {

/// Hears of each tick that is played live, or watched forward at an ordinary speed.
class TickListener {
 public:
  virtual ~TickListener() = default;
  /// Only in live play, for a tick that has no command yet.
  virtual std::optional<Command> default_command(const AnyState& /*state*/) { return std::nullopt; }
  virtual void after_tick() = 0;
};

class Playback {
 public:
  enum class Pause : std::uint8_t {
    none,
    by_player,
    /// After a rewind or a takeover. Unlike the other pause, it holds up neither a bot nor a question.
    awaiting_input,
  };

  /// Live, at the recording's end. A game in full flow is paused.
  Playback(Recording recording, Environment& environment);

  /// Live play runs at `game_speed`.
  void advance(double seconds, TickListener& listener, float game_speed = 1);

  // Live play. These do nothing at other times.

  /// The command applies on the next tick, and ends a pause.
  void send(Command command);
  void set_pause(Pause pause);
  /// Time runs backward, ever faster, until `take_over`.
  void start_rewinding();
  /// Where ticks are moves: puts the cursor before the last one, for `take_over`, and keeps it for `undone`.
  void step_back_for_undo();
  /// The move that was last taken back, for as long as no other has been made.
  [[nodiscard]] std::optional<Command> undone() const;

  // Watching. Each of these leaves live play first.

  /// With no direction, it stops. If it is at that direction's end already, it starts from the other.
  void play(std::optional<Toward> way);
  /// Plays at the ordinary speed, and stops at the second tick.
  void play_between(Tick from, Tick to);
  void change_speed(int steps);
  /// It stops there. The cursor arrives within some frames, or before this returns.
  void go_to(Tick tick);
  void go_to_at_once(Tick tick);
  /// To the next tick on which something moved.
  void step(Toward way);

  /// Back to live play at the cursor. If that cuts anything off, the game is practice.
  void take_over();
  void mark_as_practice() { recording_.practice = true; }
  void set_label(Label label) { recording_.label = std::move(label); }

  [[nodiscard]] const Recording& recording() const { return recording_; }
  [[nodiscard]] const Timeline& timeline() const { return recording_.timeline; }
  [[nodiscard]] const AnyState& now() const { return timeline().now(); }
  /// Where the cursor is, or is on its way to.
  [[nodiscard]] Tick cursor() const { return target_.value_or(now().tick()); }
  [[nodiscard]] std::optional<Tick> last_death() const;

  [[nodiscard]] bool is_live() const { return std::holds_alternative<Live>(phase_); }
  [[nodiscard]] bool is_rewinding() const { return std::holds_alternative<Rewinding>(phase_); }
  [[nodiscard]] bool is_watching() const { return std::holds_alternative<Watching>(phase_); }
  /// Of live play.
  [[nodiscard]] Pause pause() const;
  [[nodiscard]] bool is_paused() const { return is_live() ? pause() != Pause::none : !motion(); }
  /// Whether time is passing in the game, either way.
  [[nodiscard]] bool is_running() const { return !is_paused() && !(is_live() && is_idle()); }
  /// Time has stopped, but a step or an ending is still playing out, or the cursor is still on its way.
  [[nodiscard]] bool is_settling() const { return overtime_ < overtime_due_ || target_; }
  /// Which way a replay or a rewind is going.
  [[nodiscard]] std::optional<Toward> motion() const;
  [[nodiscard]] float speed() const;

  template <GameState S>
  [[nodiscard]] view::Moment<S> moment() const {
    return {before_.as<S>(), now().as<S>(), on_the_tick_ || (is_live() && is_idle()) ? 1 : clock_.blend(), overtime_,
            view::style().is_calm || (motion() && speed() > 1)};
  }

 private:
  static constexpr std::array speeds{0.25F, 0.5F, 1.F, 2.F, 4.F, 8.F, 16.F};

  struct Live {
    Pause pause = Pause::none;
    std::vector<Command> pending = {};
  };
  struct Rewinding {
    float seconds = 0;
  };
  struct Watching {
    std::optional<Toward> motion = std::nullopt;
    /// In `speeds`.
    int speed = 2;
    std::optional<Tick> stops_at = std::nullopt;
  };

  Watching& watching();
  [[nodiscard]] bool is_idle() const;
  void play_live(Live& live, double seconds, TickListener& listener, float game_speed);
  /// Returns whether it has come to the limit.
  bool play_back(double seconds, Toward way, Tick limit, TickListener& listener);
  /// Works toward the target for part of a frame, and returns whether it got there.
  bool approach_target();
  /// Time stops, and the picture shows the cursor's state with every movement finished.
  void come_to_rest();
  void set_off();

  Recording recording_;
  Environment* environment_;
  std::variant<Live, Rewinding, Watching> phase_ = Live{Pause::none};
  std::vector<Command> undone_;
  std::optional<Tick> target_;

  /// The state that the picture is gliding from.
  AnyState before_;
  TickClock clock_;
  bool on_the_tick_ = true;
  float overtime_ = 0;
  float overtime_due_ = 0;
};

}  // namespace gridcade::play
