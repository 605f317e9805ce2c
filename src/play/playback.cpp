#include "play/playback.hpp"

#include <algorithm>
#include <ranges>

namespace gridcade::play {
namespace {

constexpr float ending_seconds = 0.85F;
constexpr float stride_seconds = 1.F / 6;
/// Any faster, effects and sounds would only be noise.
constexpr float fastest_with_effects = 2;
constexpr Tick ticks_between_looks_at_the_clock = 32;

float overtime_after(const AnyState& state) { return state.is_last() ? ending_seconds : stride_seconds; }

}  // namespace

Playback::Playback(Recording recording, Environment& environment)
    : recording_(std::move(recording)), environment_(&environment), before_(now()) {
  if (timeline().length() == 0) return;
  recording_.timeline.seek(timeline().length());
  come_to_rest();
  // A board that waits for its player anyway needs no pause.
  set_pause(recording_.ticks_are_moves() ? Pause::awaiting_input : Pause::by_player);
}

Playback::Pause Playback::pause() const {
  const Live* const live = std::get_if<Live>(&phase_);
  return live != nullptr ? live->pause : Pause::none;
}

bool Playback::is_idle() const {
  const Live* const live = std::get_if<Live>(&phase_);
  return now().is_last() || (now().is_waiting() && (live == nullptr || live->pending.empty()));
}

std::optional<Toward> Playback::motion() const {
  if (is_rewinding()) return Toward::start;
  const Watching* const watched = std::get_if<Watching>(&phase_);
  return watched != nullptr ? watched->motion : std::nullopt;
}

float Playback::speed() const {
  if (const auto* const rewinding = std::get_if<Rewinding>(&phase_))
    return 1.5F + rewinding->seconds * rewinding->seconds;
  const Watching* const watched = std::get_if<Watching>(&phase_);
  return watched != nullptr ? speeds[static_cast<std::size_t>(watched->speed)] : 1;
}

void Playback::advance(double seconds, TickListener& listener, float game_speed) {
  overtime_ = std::min(overtime_ + TickClock::capped(seconds), overtime_due_);
  if (target_ && !approach_target()) return;
  if (Live* const live = std::get_if<Live>(&phase_)) {
    play_live(*live, seconds, listener, game_speed);
  } else if (auto* const rewinding = std::get_if<Rewinding>(&phase_)) {
    rewinding->seconds += TickClock::capped(seconds);
    play_back(seconds, Toward::start, 0, listener);
  } else if (const std::optional<Toward> way = motion()) {
    const Tick limit = way == Toward::start ? 0 : watching().stops_at.value_or(timeline().length());
    if (play_back(seconds, *way, limit, listener)) watching().motion.reset();
  }
}

void Playback::set_off() {
  on_the_tick_ = false;
  overtime_ = overtime_due_ = 0;
}

void Playback::come_to_rest() {
  before_ = now();
  on_the_tick_ = true;
  overtime_ = overtime_due_ = overtime_after(now());
}

void Playback::play_live(Live& live, double seconds, TickListener& listener, float game_speed) {
  if (!is_running()) return;

  for (int due = clock_.ticks_due(seconds, game_speed); due > 0 && is_running(); --due) {
    if (const std::optional<Command> command = live.pending.empty() ? listener.default_command(now()) : std::nullopt)
      live.pending.push_back(*command);
    set_off();
    before_ = now();
    recording_.timeline.play(live.pending);
    live.pending.clear();
    if (now().is_last()) overtime_due_ = ending_seconds;
    listener.after_tick();
  }
}

bool Playback::play_back(double seconds, Toward way, Tick limit, TickListener& listener) {
  const bool with_effects = way == Toward::end && speed() <= fastest_with_effects;
  const float pace = speed() * recording_.pace();
  Tick due = std::min(clock_.ticks_due(seconds, pace), std::abs(limit - now().tick()));
  if (!with_effects && due > 1) {
    target_ = now().tick() + std::to_underlying(way) * (due - 1);
    if (!approach_target()) return false;
    due = 1;
  }
  for (; due > 0; --due) {
    before_ = now();
    const Tick next = now().tick() + std::to_underlying(way);
    if (!recording_.timeline.seek_within(next, ticks_between_looks_at_the_clock)) {
      target_ = next;
      if (!approach_target()) return false;
    }
    set_off();
    if (with_effects) listener.after_tick();
  }
  if (now().tick() != limit) return false;
  on_the_tick_ = true;
  overtime_due_ = overtime_after(now());
  return true;
}

bool Playback::approach_target() {
  const TimeSlice slice(*environment_);
  const Tick target = cursor();
  bool arrived = false;
  do {
    arrived = recording_.timeline.seek_within(target, ticks_between_looks_at_the_clock);
  } while (!arrived && slice.has_time());
  if (arrived) target_.reset();
  come_to_rest();
  return arrived;
}

void Playback::send(Command command) {
  Live* const live = std::get_if<Live>(&phase_);
  if (live == nullptr || now().is_last()) return;
  const bool was_running = is_running();
  live->pending.push_back(command);
  // An earlier command of the same tick may have made it illegal, and a replay that held it would be refused.
  if (const auto objection = recording_.kind->objection; objection != nullptr && objection(now(), live->pending)) {
    live->pending.pop_back();
    return;
  }
  if (!was_running) clock_.start_at_once();
  live->pause = Pause::none;
  undone_.resize(undone() == command ? undone_.size() - 1 : 0);
}

void Playback::set_pause(Pause pause) {
  if (Live* const live = std::get_if<Live>(&phase_)) live->pause = now().is_last() ? Pause::none : pause;
}

void Playback::start_rewinding() {
  if (!is_live() || now().tick() == 0) return;
  phase_ = Rewinding{};
  undone_.clear();
}

void Playback::step_back_for_undo() {
  if (!is_live()) return;
  // Commands that only follow a move up, such as answers, go with it.
  for (const TimedCommand& timed : timeline().commands().all() | std::views::reverse) {
    go_to_at_once(timed.tick + 1);
    if (!now().digest().moved && timed != timeline().commands()[0]) continue;
    undone_.push_back(timed.command);
    go_to_at_once(timed.tick);
    return;
  }
}

std::optional<Command> Playback::undone() const {
  return undone_.empty() ? std::nullopt : std::optional(undone_.back());
}

Playback::Watching& Playback::watching() {
  auto* const watched = std::get_if<Watching>(&phase_);
  return watched != nullptr ? *watched : phase_.emplace<Watching>();
}

void Playback::play(std::optional<Toward> way) {
  if (way == Toward::end && cursor() == timeline().length()) go_to(0);
  if (way == Toward::start && cursor() == 0) go_to(timeline().length());
  watching() = {.motion = way, .speed = watching().speed};
  if (!way) come_to_rest();
  if (way && recording_.ticks_are_moves()) clock_.start_at_once();
}

void Playback::play_between(Tick from, Tick to) {
  go_to(from);
  phase_ = Watching{.motion = Toward::end, .stops_at = std::min(to, timeline().length())};
}

void Playback::change_speed(int steps) {
  watching().speed = std::clamp(watching().speed + steps, 0, static_cast<int>(speeds.size()) - 1);
}

void Playback::go_to(Tick tick) {
  watching() = {.speed = watching().speed};
  target_ = std::clamp(tick, 0, timeline().length());
  approach_target();
}

void Playback::go_to_at_once(Tick tick) {
  recording_.timeline.seek(tick);
  go_to(tick);
}

void Playback::step(Toward way) {
  const Tick from = cursor();
  go_to(timeline().next_step(from, way));
  if (cursor() > from) overtime_ = 0;  // so that the step is seen being made
}

std::optional<Tick> Playback::last_death() const {
  for (const TimedMark& mark : timeline().marks() | std::views::reverse) {
    if (mark.mark == Mark::death) return mark.tick;
  }
  return std::nullopt;
}

void Playback::take_over() {
  go_to_at_once(cursor());
  if (!timeline().is_at_end()) mark_as_practice();
  recording_.timeline.cut();
  recording_.notes = {};
  phase_ = Live{is_idle() ? Pause::none : Pause::awaiting_input};
}

}  // namespace gridcade::play
