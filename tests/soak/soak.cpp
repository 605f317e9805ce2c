// Lets the bots play 10,000 games of each kind and 1,000 of each variant, checks the invariants on every tick, and
// verifies each replay.
#include <cstdio>
#include <map>

#include "arcade/variant_invariants.hpp"
#include "arcade/wild_map.hpp"
#include "catalog/arcade/kind.hpp"
#include "catalog/catalog.hpp"
#include "catalog/maze/kind.hpp"
#include "catalog/mosaic/kind.hpp"
#include "games/arcade/rules.hpp"
#include "games/maze/rules.hpp"
#include "games/mosaic/rules.hpp"
#include "maze/invariants.hpp"
#include "maze/wild_map.hpp"
#include "mosaic/invariants.hpp"
#include "replay/verifier.hpp"
#include "varied_setup.hpp"

namespace gridcade {
namespace {

constexpr std::uint32_t games_of_a_kind = 10'000;
constexpr std::uint32_t games_of_a_variant = 1000;
/// With deaths off, a game need never end.
constexpr Tick longest_game = 5 * 60 * ticks_per_second;

/// Gives the first property that the game breaks, if any.
template <GameState State>
const char* play(Recording& recording, std::span<const Bot> bots, auto audit) {
  const AnyState& now = recording.timeline.now();
  for (State before; !now.is_last() && now.tick() < longest_game;) {
    before = now.as<State>();
    std::vector<Command> commands;
    ask_bots(bots, now, commands);
    recording.timeline.play(commands);
    if (const char* fault = audit(before, now.as<State>())) return fault;
  }
  const Reading<VerifiedReplay> again = ReplayVerifier(write_recording(recording), all_kinds()).finish();
  return again && again->value.whole ? nullptr : "its replay does not verify";
}

/// Each game is followed by a fresh copy of `audit`. Returns the number of games with a fault.
template <GameState State>
int soak(const GameKind& kind, const Variant* variant, auto audit,
         std::string (*wild_map)(std::uint32_t seed) = nullptr) {
  const std::string_view name = (variant != nullptr ? variant->title : kind.title).english();
  const std::uint32_t games = variant != nullptr ? games_of_a_variant : games_of_a_kind;
  int faults = 0;
  std::int64_t ticks = 0;
  std::map<Status, int> endings;
  for (std::uint32_t game = 0; game < games; ++game) {
    const std::uint32_t number = game / 2;
    Setup setup = varied_setup(kind, number, variant);
    if (wild_map != nullptr && number % 5 == 2) setup.files = {wild_map(number)};
    Recording recording = new_recording(kind, setup);
    const BotKind bot = game % 2 == 0 ? BotKind::random : BotKind::smart;
    if (const char* fault = play<State>(recording, entry_of(kind).make_bots(bot, bot, setup), audit)) {
      std::puts(format("{} game {}, tick {}: {}", {name, game, recording.timeline.length(), fault}).c_str());
      if (++faults == 1) std::puts(write_recording(recording).c_str());
    }
    ticks += recording.timeline.length();
    ++endings[recording.timeline.now().status()];
  }
  std::string summary =
      format("{}: {} games, {} ticks, {} {}", {name, games, ticks, faults, faults == 1 ? "fault" : "faults"});
  for (const auto& [status, count] : endings) summary += format("; {} {}", {count, name_of(status)});
  std::puts(summary.c_str());
  return faults;
}

}  // namespace
}  // namespace gridcade

int main() {
  using namespace gridcade;
  const auto audit_arcade = [auditor = arcade::Auditor()](const auto& before, const auto& after) mutable {
    return auditor.audit(before, after);
  };
  const auto wild_maze = [](std::uint32_t seed) { return maze::wild_map(seed, static_cast<int>(seed % 7)); };
  int faults = soak<arcade::State>(arcade::kind(), nullptr, audit_arcade, arcade::wild_map);
  faults += soak<maze::State>(maze::kind(), nullptr, maze::fault_of, wild_maze);
  faults += soak<mosaic::State>(mosaic::kind(), nullptr, mosaic::fault_of);
  faults += soak<arcade::Rush>(arcade::kind(), &arcade::kind().variants.front(), arcade::fault_in_rush);
  faults += soak<arcade::Versus>(arcade::kind(), &arcade::kind().variants.back(), arcade::fault_in_versus);
  faults += soak<mosaic::State>(mosaic::kind(), &mosaic::kind().variants.front(), mosaic::fault_of);
  return faults == 0 ? 0 : 1;
}
