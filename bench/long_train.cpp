// Prints a game of Rush up to the moment at which its train has 30 followers, for the page's benchmark to play on.
#include <cstdio>

#include "catalog/arcade/kind.hpp"
#include "games/arcade/rush/bot.hpp"
#include "games/arcade/rush/rules.hpp"
#include "replay/recording.hpp"

int main() {
  using namespace gridcade;
  using namespace gridcade::arcade;
  constexpr std::size_t wanted = 30;
  for (std::uint32_t seed = 0;; ++seed) {
    Setup setup;
    setup.seed = Seed{seed};
    setup.choose(rules_option, std::to_underlying(Rules::rush));
    setup.choose(deaths_option, 1);
    Recording recording = new_recording(kind(), setup);
    const AnyState& now = recording.timeline.now();
    for (RushBot bot(setup.seed, longest_train); now.tick() < rush_ticks - 20 * ticks_per_second;) {
      if (now.as<Rush>().train.followers().size() >= wanted)
        return std::fputs(write_recording(recording).c_str(), stdout) < 0 ? 1 : 0;
      recording.timeline.play(commands_of(bot(now.as<Rush>())));
    }
  }
}
