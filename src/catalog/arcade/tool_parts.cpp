#include "catalog/tool_parts.hpp"
#include "catalog/arcade/kind.hpp"
#include "formats/arcade/map.hpp"
#include "games/arcade/rush/bot.hpp"
#include "games/arcade/rush/rules.hpp"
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

bool steers_ghost(const AnyState& state, PlayerId player) {
  return state.holds<Versus>() && state.as<Versus>().pacman() != player;
}

/// On the tick after a centre, its dot is gone from the grid, and PacMan can still take its corner.
bool is_decision(const AnyState& before, const AnyState& now, PlayerId player) {
  const auto& state = now.as<State>();
  if (state.status != Status::playing) return !state.begun;
  const bool is_ghost = steers_ghost(now, player);
  const auto motion_in = [&](const State& each) { return is_ghost ? each.ghosts.front().motion : each.player.motion; };
  const Motion motion = motion_in(state);
  const bool has_passed_centre =
      motion.cell != motion_in(before.as<State>()).cell && motion.progress <= late_turn_units;
  return has_passed_centre || (!is_ghost && !state.player.moving);
}

/// The ghost turns at its next centre, and goes back only from a dead end. In its house, any turn is kept for later.
Directions ghost_turns(const State& state) {
  const Ghost& ghost = state.ghosts.front();
  const Directions exits = state.board().corridors().exits(cell_ahead(ghost.motion, state.board().size()));
  if (ghost.errand == Errand::hunting && !exits.empty()) return exits.onward(ghost.motion.heading);
  Directions any;
  for (const Direction way : all_directions) any = any.with(way);
  return any;
}

std::vector<Command> legal_commands(const AnyState& now, PlayerId player) {
  const auto& state = now.as<State>();
  std::vector<Command> commands;
  for (const Direction way :
       steers_ghost(now, player) ? ghost_turns(state) : state.board().corridors().exits(state.player.motion.cell))
    commands.push_back(steer(way));
  return commands;
}

void write_more(const AnyState& now, JsonWriter& json) {
  json.number("fright", std::max(now.as<State>().fright_ends - now.tick(), 0));
}

Command for_second_player(Command command) {
  return steer_as(PlayerId::second, direction_of(command).value_or(Direction::up));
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
  static constexpr auto help = std::to_array<OptionHelp>(
      {{&level_option, "the level to start at. In maze: which built-in map to play"},
       {&rules_option, "sight (the default), classic or rush"},
       {&rounds_option, "the rounds of Versus: an even number up to 20, and 2 unless given"}});
  static constexpr ToolParts parts{
      make_bot, describe_map, {is_decision, legal_commands, grid, write_more, for_second_player}, help};
  return parts;
}

}  // namespace gridcade::arcade
