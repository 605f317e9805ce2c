#include "games/maze/position_log.hpp"

#include <algorithm>
#include <utility>

#include "games/maze/rules.hpp"

namespace gridcade::maze {
namespace {

void put(State& state, Walker& walker, Cell cell) {
  if (cell != walker.cell && state.tick > 0) {
    const auto way = std::ranges::find(all_directions, cell, [&](Direction each) { return walker.cell + each; });
    walker = {cell, way == all_directions.end() ? std::nullopt : std::optional(*way), state.tick - 1, walker.steps + 1};
  }
  walker.cell = cell;
}

}  // namespace

State start_from_log(std::shared_ptr<const Maze> maze, std::shared_ptr<const PositionLog> log) {
  State state = new_game(std::move(maze), Seed{}, Mode::stand, Speed::normal);
  state.log = std::move(log);
  state.status = Status::playing;
  follow_log(state);
  return state;
}

void follow_log(State& state) {
  const PositionLog& log = *state.log;
  const std::size_t figures = state.ghosts.size() + 1;
  const auto row = static_cast<std::size_t>(std::min(state.tick, log.last_tick));
  const std::span cells = std::span(log.cells).subspan(row * figures, figures);
  put(state, state.player, cells.front());
  for (std::size_t id = 0; id < state.ghosts.size(); ++id) put(state, state.ghosts[id], cells[id + 1]);
  for (std::size_t id = 0; const Cell key : state.maze->map().keys) {
    if (log.key_ticks[id++] != state.tick) continue;
    state.keys.remove(key);
    --state.keys_left;
    state.events.add_if_room({Happening::key_taken, key});
  }
  state.moved = true;

  if (state.tick != log.last_tick) return;
  if (is_player_met(state)) {
    end(state, Status::lost);
  } else if (has_arrived(state)) {
    end(state, Status::won);
  }
}

}  // namespace gridcade::maze
