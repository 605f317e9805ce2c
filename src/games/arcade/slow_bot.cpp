#include "games/arcade/slow_bot.hpp"

#include "games/arcade/rules.hpp"
#include "games/arcade/rush/rules.hpp"

namespace gridcade::arcade {
namespace {

template <class Game, class Bot>
Job<std::int64_t> play_out(Game start, Bot bot) {
  return [state = std::move(start), bot = std::move(bot)]() mutable -> std::optional<std::int64_t> {
    constexpr int ticks_at_once = 600;
    for (int tick = 0; tick < ticks_at_once; ++tick) {
      if (is_over(state.status) || state.tick >= 30 * 60 * ticks_per_second) return state.score;
      const std::optional<Command> command = bot(state);
      state = step(std::move(state), commands_of(command));
    }
    return std::nullopt;
  };
}

}  // namespace

Job<std::int64_t> play_with_skill(const AnyState& start, Seed seed, Skill skill) {
  const Tick reaction = skill.reaction_ms * ticks_per_second / 1000;
  if (start.holds<Rush>())
    return play_out(start.as<Rush>(), slow_rush_bot(seed, reaction, skill.late_percent, skill.wanted_train));
  return play_out(start.as<State>(), SlowBot<State, SmartBot>(SmartBot(seed), seed, reaction, skill.late_percent));
}

}  // namespace gridcade::arcade
