// The scores behind PacMan's ranks: the medians of bots with a person's reaction times, on the same seeds.
#include <algorithm>
#include <cstdio>

#include "catalog/arcade/kind.hpp"
#include "games/arcade/rush/rules.hpp"
#include "slow_bot.hpp"

namespace gridcade::arcade {
namespace {

constexpr std::uint32_t games = 200;

struct Skill {
  int reaction_ms;
  int late_percent;
  std::size_t wanted_train;
};
/// One for each rank but the lowest.
constexpr auto skills = std::to_array<Skill>({{1000, 60, 1}, {600, 40, 2}, {400, 20, 4}, {250, 5, 8}, {100, 1, 12}});

std::int64_t score_of(auto state, auto bot) {
  while (!is_over(state.status) && state.tick < 30 * 60 * ticks_per_second) {
    const std::optional<Command> command = bot(state);
    state = step(std::move(state), commands_of(command));
  }
  return state.score;
}

std::int64_t median_score(Rules rules, Skill skill) {
  const Tick reaction = skill.reaction_ms * ticks_per_second / 1000;
  std::vector<std::int64_t> scores;
  for (std::uint32_t number = 0; number < games; ++number) {
    Setup setup = built_in_setup(kind());
    const Seed seed = setup.seed = Seed{number};
    setup.choose(rules_option, std::to_underlying(rules));
    const AnyState start = kind().start(setup)->value;
    scores.push_back(
        rules == Rules::rush
            ? score_of(start.as<Rush>(), slow_rush_bot(seed, reaction, skill.late_percent, skill.wanted_train))
            : score_of(start.as<State>(),
                       SlowBot<State, SmartBot>(SmartBot(seed), seed, reaction, skill.late_percent)));
  }
  std::ranges::sort(scores);
  return scores[games / 2];
}

}  // namespace
}  // namespace gridcade::arcade

int main() {
  using namespace gridcade;
  using namespace gridcade::arcade;
  for (const Rules rules : {Rules::sight, Rules::classic, Rules::rush}) {
    std::string line;
    for (const Skill skill : skills)
      add_to_list(line, format("{} at {} ms", {median_score(rules, skill), skill.reaction_ms}));
    std::puts(format("Median scores under the {} rules: {}", {rules_names[std::to_underlying(rules)], line}).c_str());
  }
}
