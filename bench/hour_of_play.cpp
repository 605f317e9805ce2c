// Prints the replay of one hour of PacMan. No bot lives that long, so this one rewinds after each death.
#include <iostream>

#include "catalog/arcade/kind.hpp"
#include "catalog/catalog.hpp"
#include "replay/recording.hpp"

int main() {
  using namespace gridcade;
  constexpr Tick hour = 60 * 60 * ticks_per_second;
  Recording recording = new_recording(arcade::kind(), built_in_setup(arcade::kind()));
  recording.practice = true;
  Timeline& timeline = recording.timeline;
  Random random(Seed{}, Stream::bot);
  Bot bot = entry_of(arcade::kind()).make_bot(BotKind::smart, Seed{});
  while (timeline.now().tick() < hour) {
    const std::optional<Command> command = bot(timeline.now());
    timeline.play(commands_of(command));
    if (timeline.now().status() != Status::dying) continue;
    timeline.seek(timeline.length() - 1 - random.below(10 * ticks_per_second));
    // Hesitating for a moment makes the game go another way.
    for (int wait = random.below(20); wait > 0 && timeline.now().tick() > 0; --wait) timeline.play({});
    bot = entry_of(arcade::kind()).make_bot(BotKind::smart, static_cast<Seed>(random.below(1 << 30)));
  }
  std::cout << write_recording(recording);
}
