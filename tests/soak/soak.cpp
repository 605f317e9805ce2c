// Lets the bots play 10,000 games of each kind, checks the invariants on every tick, and verifies each replay.
#include <cstdio>
#include <map>

#include "arcade/invariants.hpp"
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
/// With deaths off, a game need never end.
constexpr Tick longest_game = 5 * 60 * ticks_per_second;

/// Gives the first property that the game breaks, if any.
template <GameState State>
const char* play(Recording& recording, const Bot& bot, auto audit) {
  const AnyState& now = recording.timeline.now();
  for (State before; !now.is_last() && now.tick() < longest_game;) {
    before = now.as<State>();
    const std::optional<Command> command = bot(now);
    recording.timeline.play(commands_of(command));
    if (const char* fault = audit(before, now.as<State>())) return fault;
  }
  const Reading<VerifiedReplay> again = ReplayVerifier(write_recording(recording), all_kinds()).finish();
  return again && again->value.whole ? nullptr : "its replay does not verify";
}

/// Each game is followed by a fresh copy of `audit`. Returns the number of games with a fault.
template <GameState State>
int soak(const GameKind& kind, auto audit, std::string (*wild_map)(std::uint32_t seed) = nullptr) {
  int faults = 0;
  std::int64_t ticks = 0;
  std::map<Status, int> endings;
  for (std::uint32_t game = 0; game < games_of_a_kind; ++game) {
    const std::uint32_t number = game / 2;
    Setup setup = varied_setup(kind, number);
    if (wild_map != nullptr && number % 5 == 2) setup.files = {wild_map(number)};
    Recording recording = new_recording(kind, setup);
    const Bot bot = entry_of(kind).make_bot(game % 2 == 0 ? BotKind::random : BotKind::smart, setup.seed);
    if (const char* fault = play<State>(recording, bot, audit)) {
      std::puts(format("{} game {}, tick {}: {}", {kind.name, game, recording.timeline.length(), fault}).c_str());
      if (++faults == 1) std::puts(write_recording(recording).c_str());
    }
    ticks += recording.timeline.length();
    ++endings[recording.timeline.now().status()];
  }
  std::string summary =
      format("{}: {} games, {} ticks, {} {fault|faults}", {kind.name, games_of_a_kind, ticks, faults});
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
  int faults = soak<arcade::State>(arcade::kind(), audit_arcade, arcade::wild_map);
  faults += soak<maze::State>(maze::kind(), maze::fault_of, wild_maze);
  faults += soak<mosaic::State>(mosaic::kind(), mosaic::fault_of);
  return faults == 0 ? 0 : 1;
}
