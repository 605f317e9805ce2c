#include "games/maze/bots.hpp"

#include <algorithm>
#include <tuple>

#include "games/maze/rules.hpp"

namespace gridcade::maze {
namespace {

constexpr int far = DistanceField::unreachable;
/// In steps. Only a hunter is sure to come, so the others are feared only from near by.
constexpr int hunter_horizon = 16;
constexpr int wanderer_horizon = 3;
constexpr int room_horizon = 10;
/// After this long with no key, it heeds only the ghosts next to it rather than circle for ever.
constexpr Tick patience_ticks = 120 * ticks_per_second;

}  // namespace

std::optional<Command> RandomBot::operator()(const State& state) {
  if (!is_player_ready(state)) return std::nullopt;
  return steer(random_.pick(state.maze->paths().exits(state.player.cell)));
}

void SmartBot::map_danger(const State& state) {
  if (danger_.size() != state.maze->size()) {
    danger_ = Grid<int>(state.maze->size(), far);
    seen_ = CellSet(state.maze->size());
    endangered_.clear();
  }
  for (const Cell cell : endangered_) danger_[cell] = far;
  endangered_.clear();

  const bool desperate = state.clock - last_key_ > patience_ticks;
  for (std::size_t id = 0; const Ghost& ghost : state.ghosts) {
    const Kind kind = kind_of(id++);
    const int usual_horizon = kind == Kind::hunter ? hunter_horizon : wanderer_horizon;
    const int horizon = desperate ? 1 : usual_horizon;
    queue_.assign({{ghost.cell, 0}});
    for (std::size_t index = 0; index < queue_.size(); ++index) {
      const auto [cell, steps] = queue_[index];
      if (steps > horizon || seen_.has(cell)) continue;
      seen_.add(cell);
      endangered_.push_back(cell);
      danger_[cell] = std::min(danger_[cell], steps);
      Directions exits = state.maze->paths().exits(cell);
      const std::optional<Direction> heading = ghost.heading;
      if (steps == 0 && kind == Kind::wanderer && heading) exits = exits.onward(*heading);
      for (const Direction way : exits) queue_.push_back({cell + way, steps + 1});
    }
    for (const Visit& visit : queue_) seen_.remove(visit.cell);
  }
}

bool SmartBot::is_safe(const State& state, Cell cell, int steps) const {
  // The ghosts step on each multiple of their period but 0, from now until the player steps on.
  const Tick period = ghost_step_ticks(state.speed);
  const Tick leaves = state.clock + steps * player_step_ticks;
  return danger_[cell] > (leaves - 1) / period - std::max(state.clock - 1, 0) / period;
}

SmartBot::Prospect SmartBot::explore(const State& state, Direction way) {
  Prospect prospect;
  seen_.add(state.player.cell);
  queue_.assign({{state.player.cell + way, 1}});
  for (std::size_t index = 0; index < queue_.size(); ++index) {
    const auto [cell, steps] = queue_[index];
    if (seen_.has(cell) || !is_safe(state, cell, steps)) continue;
    seen_.add(cell);
    prospect.room = std::min(steps, room_horizon);
    const bool wins = state.keys_left == 0 && state.maze->is_target(cell);
    if (wins || state.keys.has(cell)) prospect.steps_to_goal = std::min(prospect.steps_to_goal, steps);
    // A key in a dead end is worth it only if the way back will still be clear.
    if (wins || (state.keys.has(cell) && is_safe(state, state.player.cell, 2 * steps + 1)))
      prospect.room = room_horizon;
    if (prospect.room == room_horizon && prospect.steps_to_goal != far) break;
    for (const Direction next : state.maze->paths().exits(cell)) queue_.push_back({cell + next, steps + 1});
  }
  seen_.remove(state.player.cell);
  for (const Visit& visit : queue_) seen_.remove(visit.cell);
  return prospect;
}

std::optional<Command> SmartBot::operator()(const State& state) {
  if (!is_player_ready(state) || state.clock < next_decision_) return std::nullopt;
  if (std::exchange(keys_left_, state.keys_left) != state.keys_left) last_key_ = state.clock;
  map_danger(state);

  Command best{&wait_verb};
  // Standing still beats any way that leads nowhere, for as long as no ghost is near.
  const int standing_room = is_safe(state, state.player.cell, room_horizon) ? room_horizon : 0;
  std::tuple best_rank{is_safe(state, state.player.cell, 1), standing_room, -far, standing_room > 0 ? 4 : -1};
  for (const Direction way : state.maze->paths().exits(state.player.cell)) {
    const Prospect prospect = explore(state, way);
    const std::tuple rank{prospect.room > 0, prospect.room, -prospect.steps_to_goal, random_.below(4)};
    if (rank <= best_rank) continue;
    best = steer(way);
    best_rank = rank;
  }
  next_decision_ = state.clock + player_step_ticks;
  return best;
}

}  // namespace gridcade::maze
