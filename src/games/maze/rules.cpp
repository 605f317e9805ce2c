#include "games/maze/rules.hpp"

#include <algorithm>
#include <utility>

#include "games/maze/position_log.hpp"

namespace gridcade::maze {
namespace {

/// The tick count rises only at the end of a step, so `state.tick` here is the command's stamp.
void walk(State& state, Walker& walker, Direction way) {
  state.moved = true;
  walker = {walker.cell + way, way, state.tick, walker.steps + 1};
}

void step_player(State& state, Direction way) {
  walk(state, state.player, way);
  state.ready_at = state.clock + player_step_ticks;
  const Cell cell = state.player.cell;
  if (state.goal == cell) state.goal.reset();
  state.events.add_if_room({Happening::stepped, cell});
  if (is_player_met(state) && !state.is_immortal) {
    end(state, Status::lost);
    return;
  }
  if (state.keys.has(cell)) {
    state.keys.remove(cell);
    state.events.add_if_room({Happening::key_taken, cell});
    if (--state.keys_left == 0) state.events.add_if_room({Happening::unlocked, cell});
  }
  if (has_arrived(state)) end(state, Status::won);
}

bool is_open(const State& state, Direction way) { return state.maze->paths().exits(state.player.cell).has(way); }

Cell destination_of(const Command& command) { return {command.arguments[0] - 1, command.arguments[1] - 1}; }

/// Takes the kept command in hand, now that the player is ready. Returns the step that it asks for.
std::optional<Direction> obey(State& state, const Command& command) {
  const std::optional<Direction> way = direction_of(command);
  state.goal.reset();
  if (way && is_open(state, *way)) {
    state.running = state.mode == Mode::run;
    return way;
  }
  if (way && state.running) {
    state.kept = command;  // an early turn
  } else if (way) {
    state.events.add_if_room({Happening::bumped, state.player.cell + *way});
  } else if (command.verb == &goto_verb) {
    state.running = false;
    if (destination_of(command) != state.player.cell) state.goal = destination_of(command);
  } else {
    state.running = false;
    if (state.mode == Mode::turns) state.ready_at = state.clock + player_step_ticks;
    state.events.add_if_room({Happening::waited, state.player.cell});
  }
  return std::nullopt;
}

/// A step that needs no command: along a clicked route, or onward in run mode.
std::optional<Direction> way_onward(State& state) {
  if (state.goal) return state.maze->way_to_goal(*state.goal, state.player.cell);
  const std::optional<Direction> heading = state.player.heading;
  state.running = state.running && heading && is_open(state, *heading);
  return state.running ? heading : std::nullopt;
}

void carry_out_kept(State& state) {
  if (state.status != Status::playing || !is_player_ready(state) || !state.kept) return;
  const Command command = *state.kept;
  state.kept.reset();
  if (const std::optional<Direction> way = obey(state, command)) step_player(state, *way);
}

void move_player(State& state, Commands commands) {
  for (const Command& command : commands) {
    if (is_over(state.status)) return;
    if (command.verb == &goto_verb && !state.maze->can_reach(destination_of(command))) continue;
    state.status = Status::playing;
    state.kept = command;
    carry_out_kept(state);
  }
  carry_out_kept(state);
  if (state.status != Status::playing || !is_player_ready(state)) return;
  if (const std::optional<Direction> way = way_onward(state)) step_player(state, *way);
}

void move_ghosts(State& state) {
  for (std::size_t id = 0; id < state.ghosts.size() && state.status == Status::playing; ++id) {
    const Directions ways = ghost_choices(*state.maze, kind_of(id), state.ghosts[id], state.player.cell);
    if (!ways.empty()) walk(state, state.ghosts[id], state.random.pick(ways));
    if (state.ghosts[id].cell == state.player.cell && !state.is_immortal) end(state, Status::lost);
  }
}

void look_for_player(State& state) {
  for (std::size_t id = 0; Ghost& ghost : state.ghosts) {
    const bool sees = state.maze->paths().line_of_sight(ghost.cell, state.player.cell).has_value();
    const Kind kind = kind_of(id++);
    if (std::exchange(ghost.sees_player, sees) || !sees) continue;
    ++ghost.sightings;
    if (kind == Kind::watcher) state.events.add_if_room({Happening::spotted, ghost.cell});
  }
}

}  // namespace

Directions ghost_choices(const Maze& maze, Kind kind, const Walker& ghost, Cell player) {
  std::optional<Direction> way;
  if (kind == Kind::watcher) way = maze.paths().line_of_sight(ghost.cell, player);
  if (kind == Kind::hunter) way = maze.way_to_player(player, ghost.cell);
  if (way) return Directions().with(*way);
  const Directions exits = maze.paths().exits(ghost.cell);
  return ghost.heading ? exits.onward(*ghost.heading) : exits;
}

bool is_player_met(const State& state) { return std::ranges::contains(state.ghosts, state.player.cell, &Ghost::cell); }

bool has_arrived(const State& state) { return state.keys_left == 0 && state.maze->is_target(state.player.cell); }

void end(State& state, Status status) {
  state.status = status;
  state.events.add_if_room({status == Status::won ? Happening::won : Happening::caught, state.player.cell});
}

State new_game(std::shared_ptr<const Maze> maze, Seed seed, Mode mode, Speed speed) {
  const Map& map = maze->map();
  State state;
  state.maze = std::move(maze);
  state.mode = mode;
  state.speed = speed;
  state.random = Random(seed, Stream::rules);
  state.player = {map.start};
  for (const Cell cell : map.ghosts) state.ghosts.push_back({{cell}});
  state.keys = CellSet(map.size);
  for (const Cell key : map.keys) state.keys.add(key);
  state.keys_left = static_cast<int>(map.keys.size());
  return state;
}

State step(State state, Commands commands) {
  state.events.clear();
  if (is_over(state.status)) return state;
  state.moved = false;
  if (state.log) {
    ++state.tick;
    state.clock += player_step_ticks;
    follow_log(state);
    return state;
  }
  const int steps = state.player.steps;
  move_player(state, commands);

  const bool time_passes = state.status != Status::ready && (state.mode != Mode::turns || !is_player_ready(state));
  if (time_passes) {
    const bool ghosts_are_due = state.clock > 0 && state.clock % ghost_step_ticks(state.speed) == 0;
    if (ghosts_are_due) move_ghosts(state);
    if (state.status == Status::playing && (ghosts_are_due || state.player.steps != steps)) look_for_player(state);
    ++state.clock;
  }
  ++state.tick;
  return state;
}

}  // namespace gridcade::maze
