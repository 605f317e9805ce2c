// PacMan as people play it.
#pragma once

#include <vector>

#include "core/any_state.hpp"
#include "core/job.hpp"
#include "games/arcade/rush/bot.hpp"

namespace gridcade::arcade {

/// A bot with a person's faults. It sees the hunters where they were a reaction time ago, and some of its keys come
/// that much too late.
template <class State, class Bot>
class SlowBot {
 public:
  SlowBot(Bot bot, Seed seed, Tick reaction_ticks, int late_percent)
      : bot_(std::move(bot)), random_(seed, Stream::effects), reaction_(reaction_ticks), late_percent_(late_percent) {}

  std::optional<Command> operator()(State state) {
    if (!seen_.empty() && seen_.front().size() != state.ghosts.size()) seen_.clear();  // another board
    seen_.push_back(state.ghosts);
    if (std::ssize(seen_) > reaction_ + 1) seen_.erase(seen_.begin());
    state.ghosts = seen_.front();
    if (late_) return state.tick < late_until_ ? std::nullopt : std::exchange(late_, std::nullopt);
    const std::optional<Command> command = bot_(state);
    if (!command || !state.begun || random_.below(100) >= late_percent_) return command;
    late_ = command;
    late_until_ = state.tick + reaction_;
    return std::nullopt;
  }

 private:
  Bot bot_;
  Random random_;
  Tick reaction_;
  int late_percent_;
  std::vector<std::vector<Ghost>> seen_;
  std::optional<Command> late_;
  Tick late_until_ = 0;
};

inline SlowBot<Rush, RushBot> slow_rush_bot(Seed seed, Tick reaction_ticks, int late_percent,
                                            std::size_t wanted_train) {
  return {RushBot(seed, wanted_train), seed, reaction_ticks, late_percent};
}

struct Skill {
  int reaction_ms;
  int late_percent;
  std::size_t wanted_train;
};
/// One for each rank but the lowest.
inline constexpr auto skills =
    std::to_array<Skill>({{1000, 60, 1}, {600, 40, 2}, {400, 20, 4}, {250, 5, 8}, {100, 1, 12}});

/// Plays a game with that skill, for half an hour at most, and gives the score.
Job<std::int64_t> play_with_skill(const AnyState& start, Seed seed, Skill skill);

}  // namespace gridcade::arcade
