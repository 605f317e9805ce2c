// One game in time: played live by the clock, rewound, or watched like a video.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "replay/recording.hpp"
#include "timeline/tick_clock.hpp"
#include "view/moment.hpp"
#include "view/style.hpp"

namespace gridcade::app {

/// What a session tells of each tick that it shows for the first time, or plays forward at an ordinary speed.
class TickListener {
 public:
  virtual ~TickListener() = default;
  /// Only in live play: the last chance to send this tick's commands.
  virtual void before_tick() = 0;
  virtual void after_tick() = 0;
};

class Session {
 public:
  static constexpr std::array speeds{0.25F, 0.5F, 1.F, 2.F, 4.F, 8.F, 16.F};

  explicit Session(Recording recording) : recording_(std::move(recording)), before_(now()) {}

  /// Live play runs at `game_speed`, and is practice if that is under 1.
  void advance(double seconds, TickListener& listener, float game_speed = 1);

  // Live play.

  /// The command applies on the next tick, and ends a pause. A viewer's commands are dropped.
  void send(Command command);
  /// The same, unless the next tick has a command already.
  void send_unless_busy(Command command);
  void set_paused(bool paused);
  /// As a game that comes back from storage.
  void pause_with_card();
  /// Time runs backward, ever faster, until `stop_rewinding`, which takes the game over there.
  void start_rewinding();
  void stop_rewinding();
  /// Where ticks are moves: takes the last one back, which makes the game practice.
  void undo();
  /// The move that was last taken back, for as long as no other has been made.
  [[nodiscard]] bool can_redo() const { return !undone_.empty(); }
  [[nodiscard]] Command undone() const { return undone_.back(); }

  // Watching. Each of these leaves live play first.

  /// Nothing stops it where it is. Playing from the end that it leads to starts at the other.
  void play(std::optional<Toward> way);
  void change_speed(int notches);
  /// The cursor gets there within some frames, or before this returns.
  void go_to(Tick tick);
  void go_to_at_once(Tick tick);
  /// To the next tick on which something moved.
  void step(Toward way);
  /// The five seconds before the latest death; then it is back where it was.
  void show_last_death();

  /// Back to live play: at the end, which changes nothing, or at the cursor, which makes it practice.
  void stop_watching();
  void take_over();
  void mark_as_practice() { recording_.practice = true; }

  [[nodiscard]] const Recording& recording() const { return recording_; }
  [[nodiscard]] const Timeline& timeline() const { return recording_.timeline; }
  [[nodiscard]] const AnyState& now() const { return timeline().now(); }
  /// Where the cursor is, or is on its way to.
  [[nodiscard]] Tick cursor() const { return target_.value_or(now().tick()); }
  [[nodiscard]] std::optional<Tick> last_death() const;

  [[nodiscard]] bool is_live() const { return mode_ == Mode::live; }
  [[nodiscard]] bool is_watching() const { return mode_ == Mode::watching; }
  [[nodiscard]] bool is_paused() const { return is_live() ? paused_ : !motion_; }
  /// Paused after a rewind or a takeover, when the player needs to see the board rather than a card.
  [[nodiscard]] bool is_poised() const { return is_live() && paused_ && poised_; }
  /// Whether time is passing in the game, either way.
  [[nodiscard]] bool is_running() const { return !is_paused() && !(is_live() && is_idle()); }
  /// Time has stopped, but a step or an ending is still playing out, or the cursor is still on its way.
  [[nodiscard]] bool is_settling() const { return overtime_ < overtime_due_ || target_; }
  [[nodiscard]] std::optional<Toward> motion() const { return motion_; }
  [[nodiscard]] float speed() const { return speeds[speed_]; }

  template <GameState S>
  [[nodiscard]] view::Moment<S> moment() const {
    return {before_.as<S>(), now().as<S>(), on_the_tick_ || (is_live() && is_idle()) ? 1 : clock_.blend(), overtime_,
            view::style().is_calm || (motion_ && (mode_ == Mode::rewinding || speed() > 1))};
  }

 private:
  enum class Mode : std::uint8_t { live, rewinding, watching };
  static constexpr std::size_t normal_speed = 2;

  [[nodiscard]] bool is_idle() const { return now().is_last() || (now().is_waiting() && pending_.empty()); }
  void play_live(double seconds, TickListener& listener, float game_speed);
  void play_back(double seconds, Toward way, TickListener& listener);
  /// Works toward the target for part of a frame, and returns whether it got there.
  bool approach_target();
  /// Time stops, and the picture shows the cursor's state with every movement finished.
  void come_to_rest();
  void set_off();

  Recording recording_;
  /// The state that the picture is gliding from.
  AnyState before_;
  TickClock clock_;
  bool on_the_tick_ = true;
  float overtime_ = 0;
  float overtime_due_ = 0;
  Mode mode_ = Mode::live;

  std::vector<Command> pending_;
  std::vector<Command> undone_;
  bool paused_ = false;
  bool poised_ = false;

  std::optional<Toward> motion_;
  std::size_t speed_ = normal_speed;
  std::optional<Tick> target_;
  /// Where watching ends by itself.
  std::optional<Tick> until_;
  float rewound_seconds_ = 0;
};

}  // namespace gridcade::app
