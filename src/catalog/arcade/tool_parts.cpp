#include "catalog/arcade/kind.hpp"
#include "formats/arcade/map.hpp"
#include "games/arcade/rush/bot.hpp"
#include "games/arcade/versus/bot.hpp"

namespace gridcade::arcade {
namespace {

Bot make_bot(BotKind bot, Seed seed, PlayerId player) {
  const bool is_smart = bot == BotKind::smart;
  const Seed own_seed = player == PlayerId::first ? seed : seed_for_level(seed, 2);
  return [usual = is_smart ? bot_for<State>(SmartBot(seed)) : bot_for<State>(RandomBot(seed)),
          in_rush = is_smart ? bot_for<Rush>(RushBot(seed)) : bot_for<State>(RandomBot(seed)),
          in_versus = is_smart ? bot_for<Versus>(VersusBot<SmartBot>(own_seed, player))
                               : bot_for<Versus>(VersusBot<RandomBot>(own_seed, player))](const AnyState& state) {
    if (state.holds<Versus>()) return in_versus(state);
    return state.holds<Rush>() ? in_rush(state) : usual(state);
  };
}

void describe_map(const AnyState& start, JsonWriter& json) {
  const Map& map = start.as<State>().board().map();
  json.number("rows", map.tiles.size().rows)
      .number("cols", map.tiles.size().cols)
      .number("ghosts", std::ssize(map.ghosts));
  json.number("dots", std::ranges::count(map.tiles.values(), Tile::dot));
  json.number("pellets", std::ranges::count(map.tiles.values(), Tile::pellet));
}

/// On the tick after a centre, its dot is gone from the grid, and PacMan can still take its corner.
bool is_decision(const AnyState& before, const AnyState& now) {
  const auto& state = now.as<State>();
  if (state.status != Status::playing) return !state.begun;
  const bool steers_ghost = now.holds<Versus>() && now.as<Versus>().pacman() != PlayerId::first;
  const auto motion_in = [&](const State& each) {
    return steers_ghost ? each.ghosts.front().motion : each.player.motion;
  };
  const Motion motion = motion_in(state);
  const bool has_passed_centre =
      motion.cell != motion_in(before.as<State>()).cell && motion.progress <= late_turn_units;
  return has_passed_centre || (!steers_ghost && !state.player.moving);
}

Grid<char> grid(const AnyState& any) {
  const auto& state = any.as<State>();
  Grid<char> symbols(state.board().size());
  for (const Cell cell : symbols.size()) {
    const Tile tile = state.board().map().tiles[cell];
    symbols[cell] = symbol_of(is_food(tile) && !state.food.has(cell) ? Tile::floor : tile);
  }
  return symbols;
}

}  // namespace

const ToolParts& tool_parts() {
  static constexpr ToolParts parts{make_bot, describe_map, is_decision, grid};
  return parts;
}

}  // namespace gridcade::arcade
