#include "timeline/timeline.hpp"

#include <algorithm>
#include <utility>

namespace gridcade {
namespace {

/// Enough for an hour at the first spacing. On the largest map they come to about 45 MB.
constexpr std::size_t most_snapshots = 1024;
constexpr Tick trail_ticks = 16;
constexpr std::size_t longest_trail = 32;

}  // namespace

Timeline::Timeline(AnyState start) : now_(start), last_(start), checkpoints_{start.hash()} {
  snapshots_.push_back(std::move(start));
}

void Timeline::play(Commands commands) {
  if (now_.is_last()) return;
  if (!is_at_end()) cut();
  for (const Command& command : commands) commands_.add({now_.tick(), command});
  now_.advance(commands);

  const Tick tick = now_.tick();
  const Digest digest = now_.digest();
  steps_.push_back(digest.moved);
  if (digest.mark != Mark::none) marks_.push_back({tick, digest.mark});
  if (tick % checkpoint_ticks == 0) checkpoints_.push_back(now_.hash());
  if (tick % snapshot_ticks_ == 0) take_snapshot();
}

void Timeline::take_snapshot() {
  snapshots_.push_back(now_);
  if (snapshots_.size() <= most_snapshots) return;
  snapshot_ticks_ *= 2;
  std::erase_if(snapshots_, [this](const AnyState& state) { return state.tick() % snapshot_ticks_ != 0; });
}

void Timeline::cut() {
  const Tick tick = now_.tick();
  commands_.erase_from(tick);
  std::erase_if(marks_, [tick](const TimedMark& mark) { return mark.tick > tick; });
  std::erase_if(snapshots_, [tick](const AnyState& state) { return state.tick() > tick; });
  trail_.clear();
  checkpoints_.resize(static_cast<std::size_t>(tick / checkpoint_ticks) + 1);
  steps_.resize(static_cast<std::size_t>(tick));
}

const AnyState& Timeline::nearest_before(Tick tick) const {
  const AnyState* nearest = &snapshots_[static_cast<std::size_t>(tick / snapshot_ticks_)];
  const auto consider = [&](const AnyState& state) {
    if (state.tick() <= tick && state.tick() >= nearest->tick()) nearest = &state;
  };
  for (const AnyState& state : trail_) consider(state);
  consider(last());
  consider(now_);
  return *nearest;
}

bool Timeline::seek_within(Tick tick, Tick effort) {
  tick = std::clamp(tick, 0, length());
  if (tick == now_.tick()) return true;
  if (is_at_end()) last_ = now_;
  now_ = nearest_before(tick);

  std::size_t next = commands_.count_before(now_.tick());
  for (Tick at = now_.tick(); at < tick && effort > 0; --effort) {
    scratch_.clear();
    next = commands_.copy_tick(at, next, scratch_);
    now_.advance(scratch_);
    ++at;
    if (at % trail_ticks != 0 || std::cmp_greater((tick - at) / trail_ticks, longest_trail)) continue;
    if (trail_.size() == longest_trail) trail_.erase(trail_.begin());
    trail_.push_back(now_);
  }
  return now_.tick() == tick;
}

Tick Timeline::next_step(Tick from, Toward way) const {
  Tick tick = from + std::to_underlying(way);
  while (tick > 0 && tick < length() && !steps_[static_cast<std::size_t>(tick - 1)]) tick += std::to_underlying(way);
  return std::clamp(tick, 0, length());
}

Tick Timeline::next_mark(Tick from, Toward way) const {
  if (way == Toward::end) {
    const auto after = std::ranges::upper_bound(marks_, from, {}, &TimedMark::tick);
    return after == marks_.end() ? length() : after->tick;
  }
  const auto not_before = std::ranges::lower_bound(marks_, from, {}, &TimedMark::tick);
  return not_before == marks_.begin() ? 0 : not_before[-1].tick;
}

}  // namespace gridcade
