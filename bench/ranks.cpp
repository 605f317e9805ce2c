// The scores behind PacMan's ranks: the medians of bots with a person's reaction times, on the same seeds.
#include <algorithm>
#include <cstdio>

#include "catalog/arcade/kind.hpp"
#include "games/arcade/rush/rules.hpp"
#include "games/arcade/slow_bot.hpp"

namespace gridcade::arcade {
namespace {

constexpr std::uint32_t games = 200;

std::int64_t median_score(Rules rules, Skill skill) {
  std::vector<std::int64_t> scores;
  for (std::uint32_t number = 0; number < games; ++number) {
    Setup setup = built_in_setup(kind());
    const Seed seed = setup.seed = Seed{number};
    setup.choose(rules_option, std::to_underlying(rules));
    scores.push_back(finished(play_with_skill(kind().start(setup)->value, seed, skill)));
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
