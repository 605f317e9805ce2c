// Plays many games with the bots and prints a digest of every state of each. Two builds must print the same.
#include <cstdio>

#include "catalog/catalog.hpp"
#include "catalog/daily.hpp"
#include "catalog/mosaic/kind.hpp"
#include "timeline/timeline.hpp"
#include "varied_setup.hpp"

namespace gridcade {
namespace {

constexpr Tick longest_game = 3 * 60 * ticks_per_second;

void print_game(const CatalogEntry& game, const Setup& setup, BotKind bot_kind) {
  Timeline timeline(game.kind->start(setup)->value);
  const std::vector<Bot> bots = game.make_bots(bot_kind, bot_kind, setup);
  Hasher digest;
  while (!timeline.now().is_last() && timeline.now().tick() < longest_game) {
    std::vector<Command> commands;
    ask_bots(bots, timeline.now(), commands);
    timeline.play(commands);
    digest.add(timeline.now().hash());
  }
  std::puts((to_text(digest.result()) + " " + timeline.now().to_json()).c_str());
}

}  // namespace
}  // namespace gridcade

/// The argument is the number of games of each kind and of each variant, half of them for each bot.
int main(int argc, char** argv) {
  using namespace gridcade;
  const std::int64_t games = parse_number(argc == 2 ? argv[1] : "", 0, 1'000'000).value_or(40);
  for (const CatalogEntry& game : catalog()) {
    for (std::uint32_t number = 0; number < games / 2; ++number) {
      for (const BotKind bot : {BotKind::random, BotKind::smart}) {
        print_game(game, varied_setup(*game.kind, number), bot);
        if (game.kind == &mosaic::kind()) print_game(game, varied_topic(number), bot);
        for (const Variant& variant : game.kind->variants)
          print_game(game, varied_setup(*game.kind, number, &variant), bot);
      }
    }
    const DailySeries* const puzzles = puzzle_series(*game.kind);
    for (std::int64_t day = 0; puzzles != nullptr && day < games; ++day) {
      const std::string file = finished(puzzles->puzzles->make(utc_date((20'000 + 11 * day) * ms_in_a_day)));
      std::puts(to_text(Hasher().add(std::string_view(file)).result()).c_str());
    }
    const Generator* const generator = game.kind->generator;
    for (std::uint32_t seed = 0; generator != nullptr && seed < 1000; ++seed) {
      std::puts(
          to_text(Hasher().add(std::string_view(generator->make(Seed{seed}, generator->usual))).result()).c_str());
    }
  }
}
