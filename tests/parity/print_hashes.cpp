// Plays many games with the bots and prints a digest of every state of each. Two builds must print the same.
#include <cstdio>

#include "catalog/catalog.hpp"
#include "timeline/timeline.hpp"

namespace gridcade {
namespace {

constexpr Tick longest_game = 3 * 60 * ticks_per_second;

void print_game(const CatalogEntry& game, BotKind bot_kind, std::uint32_t number) {
  // With no files, the seed makes the boards.
  Setup setup = number % 5 == 4 ? Setup() : built_in_setup(*game.kind, number % game.kind->built_in.size());
  setup.seed = Seed{number * 214'748'363U};  // spread over all 32 bits
  for (std::uint64_t digits = number; const Option* option : game.kind->options) {
    const std::size_t choices = option->names.empty() ? 15 : option->names.size();
    setup.choose(*option, option->least + static_cast<int>(digits % choices));
    digits = scramble(digits + 1);
  }
  Timeline timeline(game.kind->start(setup)->value);
  const Bot bot = game.make_bot(bot_kind, setup.seed);
  Hasher digest;
  while (!timeline.now().is_last() && timeline.now().tick() < longest_game) {
    const std::optional<Command> command = bot(timeline.now());
    timeline.play(commands_of(command));
    digest.add(timeline.now().hash());
  }
  std::puts((to_text(digest.result()) + " " + timeline.now().to_json()).c_str());
}

}  // namespace
}  // namespace gridcade

int main() {
  using namespace gridcade;
  for (const CatalogEntry& game : catalog()) {
    for (std::uint32_t number = 0; number < 20; ++number) {
      for (const BotKind bot : {BotKind::random, BotKind::smart}) print_game(game, bot, number);
    }
    const Generator* const generator = game.kind->generator;
    for (std::uint32_t seed = 0; generator != nullptr && seed < 1000; ++seed) {
      std::puts(
          to_text(Hasher().add(std::string_view(generator->make(Seed{seed}, generator->usual))).result()).c_str());
    }
  }
}
