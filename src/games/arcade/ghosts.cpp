#include "games/arcade/ghosts.hpp"

#include "games/arcade/classic.hpp"

namespace gridcade::arcade {
namespace {

Cell player_cell(const State& state) { return nearest_cell(state.player.motion, state.board().size()); }

void report(State& state, Happening what, std::size_t id) {
  state.events.add_if_room({.what = what,
                            .ghost = static_cast<std::uint8_t>(id),
                            .where = position_of(state.ghosts[id].motion, state.board().size())});
}

int speed_percent(const State& state, std::size_t id) {
  if (state.ghosts[id].errand == Errand::returning) return eaten_speed_percent;
  if (state.is_classic()) return classic_speed_percent(state, id);
  return state.ghosts[id].frightened ? frightened_speed_percent : 100;
}

Directions farthest_from_player(const State& state, Cell cell, Directions exits) {
  const Board& board = state.board();
  Directions farthest;
  int longest = -1;
  for (const Direction way : exits) {
    const int distance = board.distance_to(player_cell(state), board.corridors().next(cell, way));
    if (distance > longest) farthest = {};
    if (distance >= longest) {
      farthest = farthest.with(way);
      longest = distance;
    }
  }
  return farthest;
}

/// The kept turn if it is open, else straight on, else any way.
Direction steered_way(GhostSteering& steering, Direction heading, Directions exits, Random& random) {
  const Direction wanted = steering.wanted.value_or(heading);
  if (!exits.has(wanted)) return exits.has(heading) ? heading : random.pick(exits);
  steering.wanted.reset();
  return wanted;
}

/// The choice of a ghost that is out hunting, among `exits`, which must not be empty.
Direction hunting_way(State& state, std::size_t id, Directions exits) {
  const Ghost& ghost = state.ghosts[id];
  const Cell cell = ghost.motion.cell;
  if (id == 0 && state.steering) return steered_way(*state.steering, ghost.motion.heading, exits, state.random);
  if (exits.size() == 1) return *exits;
  if (state.is_classic()) return ghost.frightened ? state.random.pick(exits) : way_to_target(state, id, cell, exits);
  if (ghost.frightened) return state.random.pick(farthest_from_player(state, cell, exits));
  const std::optional<Direction> seen = state.board().corridors().line_of_sight(cell, player_cell(state));
  return seen && exits.has(*seen) ? *seen : state.random.pick(exits);
}

/// A ghost sets off from its own cell. It has come from nowhere, so no way is "back".
void set_off(State& state, std::size_t id) {
  Ghost& ghost = state.ghosts[id];
  const Board& board = state.board();
  const std::optional<Direction> way_out = board.way_out(ghost.motion.cell);
  const Directions exits = board.corridors().exits(ghost.motion.cell);
  ghost.errand = way_out ? Errand::leaving : Errand::hunting;
  if (way_out) {
    ghost.motion.heading = *way_out;
  } else if (!exits.empty()) {
    ghost.motion.heading = hunting_way(state, id, exits);
  }
}

/// On a centre: picks the way on, and says whether there is one.
bool choose_way(State& state, std::size_t id) {
  const Board& board = state.board();
  Ghost& ghost = state.ghosts[id];
  Motion& motion = ghost.motion;

  if (ghost.errand == Errand::returning) {
    const std::optional<Direction> way = board.way_home(id, motion.cell);
    motion.heading = way.value_or(motion.heading);
    if (!way) ghost = {.motion = motion, .errand = Errand::reviving, .until = state.tick + revival_ticks};
    return way.has_value();
  }
  if (ghost.errand == Errand::leaving) {
    if (const std::optional<Direction> way = board.way_out(motion.cell)) {
      motion.heading = *way;
      return true;
    }
    ghost.errand = Errand::hunting;
  }
  if (std::exchange(ghost.turns_back, false)) {
    motion.heading = opposite(motion.heading);
    return true;
  }
  const Directions exits = board.corridors().exits(motion.cell).onward(motion.heading);
  if (!exits.empty()) motion.heading = hunting_way(state, id, exits);
  return !exits.empty();
}

/// With no house around it, a ghost must not come back to life on top of the player.
bool may_revive(const State& state, const Ghost& ghost) {
  if (state.tick < ghost.until) return false;
  const Board& board = state.board();
  if (board.way_out(ghost.motion.cell)) return true;
  const GridSize size = board.size();
  return squared_distance(position_of(ghost.motion, size), position_of(state.player.motion, size), size) >
         std::int64_t{revival_clearance_units} * revival_clearance_units;
}

void move_ghost(State& state, std::size_t id) {
  Ghost& ghost = state.ghosts[id];
  if (ghost.errand == Errand::reviving) {
    if (!may_revive(state, ghost)) return;
    set_off(state, id);
    report(state, Happening::ghost_revived, id);
    return;
  }
  if (ghost.errand == Errand::waiting) {
    if (state.tick < ghost.until) return;
    ghost.errand = Errand::leaving;
  }
  const Paths& corridors = state.board().corridors();
  const bool walled_in = ghost.errand == Errand::hunting && corridors.exits(ghost.motion.cell).empty();
  if (walled_in) return;
  slide(ghost.motion, base_speed(state.level) * speed_percent(state, id) / 100, corridors.size(),
        [&] { return choose_way(state, id); });
}

/// Worked out afresh on every tick: a ghost has no memory.
bool is_chasing(const Ghost& ghost, const Paths& corridors, Cell player) {
  if (ghost.errand != Errand::hunting || ghost.frightened) return false;
  const Motion& motion = ghost.motion;
  const Cell cell = nearest_cell(motion, corridors.size());
  if (cell == player) return true;
  const std::optional<Direction> seen = corridors.line_of_sight(cell, player);
  if (!seen) return false;
  const bool can_still_turn = is_past_halfway(motion);
  return *seen == motion.heading || (can_still_turn && *seen != opposite(motion.heading));
}

}  // namespace

void place_ghosts(State& state) {
  state.deeds.resize(state.board().map().ghosts.size());
  state.ghosts.clear();
  for (const Cell home : state.board().map().ghosts) {
    Ghost& ghost = state.ghosts.emplace_back(Ghost{.motion = {home}});
    set_off(state, state.ghosts.size() - 1);
    if (ghost.errand == Errand::leaving) ghost.errand = Errand::waiting;
  }
}

void schedule_release(State& state) {
  for (int queued = 0; Ghost& ghost : state.ghosts) {
    if (ghost.errand == Errand::waiting) ghost.until = state.tick + queued++ % release_waves * release_gap_ticks;
  }
}

void frighten_ghosts(State& state) {
  state.fright_ends = state.tick + fright_ticks(state.level);
  state.eaten_on_pellet = 0;
  for (Ghost& ghost : state.ghosts) ghost.frightened = mode_of(ghost) != Mode::eaten;
  if (state.is_classic()) turn_ghosts_back(state);
}

void send_home(State& state, std::size_t id) {
  Ghost& ghost = state.ghosts[id];
  ghost = {.motion = ghost.motion, .errand = Errand::returning};
  if (ghost.motion.progress == 0) choose_way(state, id);
}

void move_ghosts(State& state) {
  const Paths& corridors = state.board().corridors();
  const Cell player = player_cell(state);
  for (std::size_t id = 0; id < state.ghosts.size(); ++id) {
    Ghost& ghost = state.ghosts[id];
    if (state.tick >= state.fright_ends) ghost.frightened = false;
    move_ghost(state, id);
    if (state.is_classic()) {
      ghost.chasing = ghost.errand == Errand::hunting && !ghost.frightened && !is_scattering(state, id);
      continue;
    }
    const bool was_chasing = std::exchange(ghost.chasing, is_chasing(ghost, corridors, player));
    if (ghost.chasing && !was_chasing) {
      ++state.deeds[id].sightings;
      report(state, Happening::player_spotted, id);
    }
  }
}

}  // namespace gridcade::arcade
