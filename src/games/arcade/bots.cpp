#include "games/arcade/bots.hpp"

#include <algorithm>
#include <tuple>

namespace gridcade::arcade {
namespace {

constexpr int safe = DistanceField::unreachable;
/// Ghosts roam at random, so fearing them from farther off only starves the bot.
constexpr int danger_horizon_units = 9 * units_per_cell;
constexpr int room_horizon_units = 8 * units_per_cell;
constexpr int safety_margin_units = units_per_cell;
constexpr int prey_range_units = 6 * units_per_cell;
/// After this long with nothing eaten, it takes risks rather than circle for ever.
constexpr Tick patience_ticks = 20 * ticks_per_second;

bool is_prey(const State& state, const Ghost& ghost) {
  return ghost.frightened && state.fright_ends - state.tick > ticks_per_second;
}

bool is_threat(const State& state, const Ghost& ghost) {
  return !is_prey(state, ghost) && ghost.errand != Errand::waiting && ghost.errand != Errand::returning;
}

bool has_prey(const State& state, Cell cell) {
  return std::ranges::any_of(state.ghosts, [&](const Ghost& ghost) {
    return is_prey(state, ghost) && nearest_cell(ghost.motion, state.board().size()) == cell;
  });
}

}  // namespace

std::optional<Command> RandomBot::operator()(const State& state) {
  if (state.begun && random_.below(ticks_per_second / 3) != 0) return std::nullopt;
  return steer(static_cast<Direction>(random_.below(all_directions.size())));
}

void SmartBot::spread_danger(const State& state, const Ghost& ghost) {
  const Board& board = state.board();
  const auto mark = [this](Cell cell, int distance) {
    if (danger_[cell] == safe) endangered_.push_back(cell);
    danger_[cell] = std::min(danger_[cell], distance);
  };
  const Motion& motion = ghost.motion;
  mark(nearest_cell(motion, board.size()), 0);
  if (ghost.errand == Errand::reviving || board.corridors().exits(motion.cell).empty()) {
    if (ghost.errand != Errand::leaving) return;
  }

  queue_.assign({{cell_ahead(motion, board.size()), motion.heading, units_per_cell - motion.progress}});
  for (std::size_t index = 0; index < queue_.size(); ++index) {
    const Visit visit = queue_[index];
    if (visit.distance > danger_horizon_units || seen_.has(visit.cell)) continue;
    seen_.add(visit.cell);
    mark(visit.cell, visit.distance);
    const std::optional<Direction> way_out = board.way_out(visit.cell);
    const Directions ways =
        way_out ? Directions().with(*way_out) : board.corridors().exits(visit.cell).onward(visit.heading);
    for (const Direction way : ways) {
      queue_.push_back({board.corridors().next(visit.cell, way), way, visit.distance + units_per_cell});
    }
  }
  for (const Visit& visit : queue_) seen_.remove(visit.cell);
}

void SmartBot::map_danger(const State& state) {
  const GridSize size = state.board().size();
  if (danger_.size() != size) {
    danger_ = Grid<int>(size, safe);
    seen_ = CellSet(size);
    endangered_.clear();
  }
  for (const Cell cell : endangered_) danger_[cell] = safe;
  endangered_.clear();
  for (const Ghost& ghost : state.ghosts) {
    if (is_threat(state, ghost)) spread_danger(state, ghost);
  }
}

SmartBot::Prospect SmartBot::explore(const State& state, const Motion& first_move) {
  const Paths& corridors = state.board().corridors();
  const bool desperate = state.tick - last_meal_ > patience_ticks;
  Prospect prospect;
  bool met_danger = false;

  seen_.add(first_move.cell);
  queue_.assign({{cell_ahead(first_move, corridors.size()), first_move.heading, units_per_cell - first_move.progress}});
  for (std::size_t index = 0; index < queue_.size(); ++index) {
    const Visit visit = queue_[index];
    if (seen_.has(visit.cell)) continue;
    const int ghost_travel = visit.distance * 100 / eating_speed_percent + safety_margin_units;
    if (visit.distance <= room_horizon_units && !desperate && danger_[visit.cell] <= ghost_travel) {
      met_danger = true;
      continue;
    }
    seen_.add(visit.cell);
    prospect.room = std::min(visit.distance, room_horizon_units);
    if (state.food.has(visit.cell)) prospect.meal_distance = std::min(prospect.meal_distance, visit.distance);
    if (visit.distance <= prey_range_units && has_prey(state, visit.cell)) {
      prospect.meal_distance = std::min(prospect.meal_distance, visit.distance - prey_range_units);
    }
    if (prospect.room == room_horizon_units && prospect.meal_distance != safe) break;
    for (const Direction way : corridors.exits(visit.cell)) {
      queue_.push_back({corridors.next(visit.cell, way), way, visit.distance + units_per_cell});
    }
  }
  seen_.remove(first_move.cell);
  for (const Visit& visit : queue_) seen_.remove(visit.cell);

  // A dead end is as good as an open road while no ghost is near its mouth.
  if (!met_danger && (desperate || danger_[first_move.cell] == safe)) prospect.room = room_horizon_units;
  return prospect;
}

std::optional<Direction> SmartBot::choose(const State& state, Ways ways) {
  map_danger(state);
  const Motion& motion = state.player.motion;
  const Paths& corridors = state.board().corridors();
  std::optional<Direction> best;
  std::tuple<int, int, int> best_rank;
  // Just past a centre, a late turn can still take any of its exits.
  const Directions exits = corridors.exits(motion.cell);
  for (const Direction way : ways == Ways::all ? exits : exits.onward(motion.heading)) {
    const Prospect prospect = explore(state, {motion.cell, way, way == motion.heading ? motion.progress : 0});
    const std::tuple rank{prospect.room, -prospect.meal_distance, random_.below(all_directions.size())};
    if (!best || rank > best_rank) {
      best = way;
      best_rank = rank;
    }
  }
  return best;
}

std::optional<Command> SmartBot::operator()(const State& state, Ways ways) {
  if (std::exchange(last_score_, state.score) != state.score || state.status != Status::playing) {
    last_meal_ = state.tick;
  }
  if (state.begun && state.status != Status::playing) return std::nullopt;
  const Player& player = state.player;
  const bool at_new_centre = player.motion.cell != decided_at_ && player.motion.progress <= late_turn_units;
  if (player.moving && !at_new_centre) return std::nullopt;

  decided_at_ = player.motion.cell;
  const Direction way = choose(state, ways).value_or(Direction::left);
  if (player.moving && way == player.motion.heading) return std::nullopt;
  return steer(way);
}

}  // namespace gridcade::arcade
