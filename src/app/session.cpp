#include "app/session.hpp"

#include <algorithm>
#include <ranges>

#include "platform/page.hpp"

namespace gridcade::app {
namespace {

constexpr float ending_seconds = 0.85F;
constexpr float stride_seconds = 1.F / 6;
constexpr Tick lead_up_ticks = 5 * ticks_per_second;
constexpr Tick aftermath_ticks = ticks_per_second / 2;
/// A position log has a line for each move, so it plays at the pace of steps rather than ticks.
constexpr float footage_pace = 0.1F;
/// A move every second and a half leaves time to follow it.
constexpr float move_pace = 1.F / 90;
/// Any faster, effects and sounds would only be noise.
constexpr float fastest_with_effects = 2;
constexpr Tick ticks_between_looks_at_the_clock = 32;

}  // namespace

void Session::advance(double seconds, TickListener& listener, float game_speed) {
  overtime_ = std::min(overtime_ + TickClock::capped(seconds), overtime_due_);
  if (target_ && !approach_target()) return;
  if (is_live()) {
    play_live(seconds, listener, recording_.kind->ticks_are_moves ? 1 : game_speed);
  } else if (motion_) {
    play_back(seconds, *motion_, listener);
  }
}

void Session::set_off() {
  on_the_tick_ = false;
  overtime_ = overtime_due_ = 0;
}

void Session::come_to_rest() {
  before_ = now();
  on_the_tick_ = true;
  overtime_ = overtime_due_ = now().is_last() ? ending_seconds : stride_seconds;
}

void Session::play_live(double seconds, TickListener& listener, float game_speed) {
  if (!is_running()) return;
  if (game_speed < 1) mark_as_practice();
  for (int due = clock_.ticks_due(seconds, game_speed); due > 0 && is_running(); --due) {
    listener.before_tick();
    set_off();
    before_ = now();
    recording_.timeline.play(pending_);
    pending_.clear();
    if (now().is_last()) overtime_due_ = ending_seconds;
    listener.after_tick();
  }
}

void Session::play_back(double seconds, Toward way, TickListener& listener) {
  float pace = speed();
  if (mode_ == Mode::rewinding) {
    rewound_seconds_ += TickClock::capped(seconds);
    pace = 1.5F + rewound_seconds_ * rewound_seconds_;
  }
  const bool with_effects = way == Toward::end && pace <= fastest_with_effects;
  if (recording_.is_position_log) pace *= footage_pace;
  if (recording_.kind->ticks_are_moves) pace *= move_pace;
  const Tick limit = way == Toward::start ? 0 : until_.value_or(timeline().length());
  Tick due = std::min(clock_.ticks_due(seconds, pace), std::abs(limit - now().tick()));
  if (!with_effects && due > 1) {
    target_ = now().tick() + std::to_underlying(way) * (due - 1);
    if (!approach_target()) return;
    due = 1;
  }
  for (; due > 0; --due) {
    before_ = now();
    const Tick next = now().tick() + std::to_underlying(way);
    if (!recording_.timeline.seek_within(next, ticks_between_looks_at_the_clock)) {
      target_ = next;
      if (!approach_target()) return;
    }
    set_off();
    if (with_effects) listener.after_tick();
  }
  if (now().tick() != limit) return;
  motion_.reset();
  on_the_tick_ = true;
  overtime_due_ = now().is_last() ? ending_seconds : stride_seconds;
  if (until_) stop_watching();
}

bool Session::approach_target() {
  const platform::TimeSlice slice;
  const Tick target = cursor();
  bool arrived = false;
  while (!arrived && slice.has_time())
    arrived = recording_.timeline.seek_within(target, ticks_between_looks_at_the_clock);
  if (arrived) target_.reset();
  come_to_rest();
  return arrived;
}

void Session::send(Command command) {
  if (!is_live() || now().is_last()) return;
  if (!is_running()) clock_.start_at_once();
  paused_ = poised_ = false;
  pending_.push_back(command);
  undone_.resize(can_redo() && undone() == command ? undone_.size() - 1 : 0);
}

void Session::undo() {
  if (!is_live() || timeline().commands().empty()) return;
  const TimedCommand last = timeline().commands().back();
  std::vector<Command> undone = std::move(undone_);
  undone.push_back(last.command);
  go_to_at_once(last.tick);
  take_over();
  undone_ = std::move(undone);
}

void Session::send_unless_busy(Command command) {
  if (pending_.empty()) send(command);
}

void Session::set_paused(bool paused) {
  if (is_live()) {
    paused_ = paused && !now().is_last();
    poised_ = poised_ && paused_;
  } else if (is_watching()) {
    play(paused ? std::nullopt : std::optional(Toward::end));
  }
}

void Session::start_rewinding() {
  if (!is_live() || now().tick() == 0) return;
  mode_ = Mode::rewinding;
  motion_ = Toward::start;
  rewound_seconds_ = 0;
}

void Session::stop_rewinding() {
  if (mode_ != Mode::rewinding) return;
  if (timeline().is_at_end()) {
    mode_ = Mode::live;
    motion_.reset();
  } else {
    take_over();
  }
}

void Session::play(std::optional<Toward> way) {
  if (way == Toward::end && cursor() == timeline().length()) go_to(0);
  if (way == Toward::start && cursor() == 0) go_to(timeline().length());
  mode_ = Mode::watching;
  motion_ = way;
  until_.reset();
  if (!way) come_to_rest();
  if (way && recording_.kind->ticks_are_moves) clock_.start_at_once();
}

void Session::change_speed(int notches) {
  speed_ =
      static_cast<std::size_t>(std::clamp(static_cast<int>(speed_) + notches, 0, static_cast<int>(speeds.size()) - 1));
}

void Session::go_to(Tick tick) {
  mode_ = Mode::watching;
  until_.reset();
  target_ = std::clamp(tick, 0, timeline().length());
  approach_target();
}

void Session::go_to_at_once(Tick tick) {
  play(std::nullopt);
  target_.reset();
  recording_.timeline.seek(tick);
  come_to_rest();
}

void Session::step(Toward way) {
  play(std::nullopt);
  const Tick from = cursor();
  go_to(timeline().next_step(from, way));
  if (cursor() > from) overtime_ = 0;  // so that the step is seen being made
}

std::optional<Tick> Session::last_death() const {
  for (const TimedMark& mark : timeline().marks() | std::views::reverse) {
    if (mark.mark == Mark::death) return mark.tick;
  }
  return std::nullopt;
}

void Session::show_last_death() {
  const std::optional<Tick> death = last_death();
  if (!death) return;
  const bool comes_back = is_live() || until_;
  go_to(*death - lead_up_ticks);
  speed_ = normal_speed;
  motion_ = Toward::end;
  if (comes_back) until_ = std::min(*death + aftermath_ticks, timeline().length());
}

void Session::pause_with_card() {
  paused_ = !now().is_last();
  poised_ = recording_.kind->ticks_are_moves;  // a board that waits anyway needs none
}

void Session::stop_watching() {
  go_to_at_once(timeline().length());
  take_over();
}

void Session::take_over() {
  go_to_at_once(cursor());
  if (!timeline().is_at_end()) {
    mark_as_practice();
    undone_.clear();
  }
  recording_.timeline.cut();
  mode_ = Mode::live;
  pending_.clear();
  paused_ = poised_ = !is_idle();
}

}  // namespace gridcade::app
