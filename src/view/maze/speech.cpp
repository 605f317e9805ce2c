#include "view/maze/speech.hpp"

#include "core/message.hpp"

namespace gridcade::view {
namespace {

constexpr int farthest_ghost_told = 6;

std::string word_for(Direction way) {
  return translate(std::array{N_("up"), N_("left"), N_("down"), N_("right")}[std::to_underlying(way)]);
}

std::string word_for(maze::Kind kind) {
  return translate(std::array{N_("wanderer"), N_("watcher"), N_("hunter")}[std::to_underlying(kind)]);
}

/// Where the shortest way from the player to the field's goal starts, and how long it is.
std::string way_in(DistanceField& field, const maze::State& state) {
  const Paths& paths = state.maze->paths();
  const std::optional<Direction> way = field.way(paths, state.player.cell);
  const auto steps = field.distance(paths, state.player.cell);
  return translate_plural("{0} step away, starting {1}", "{0} steps away, starting {1}", steps,
                          {steps, word_for(way.value_or(Direction::up))});
}

}  // namespace

std::string speech_on(const maze::State& state) {
  const maze::Maze& maze = *state.maze;
  const Cell player = state.player.cell;
  std::string open;
  for (const Direction way : maze.paths().exits(player)) add_to_list(open, word_for(way));
  std::string speech = translate("Row {0}, column {1}. You can go {2}.", {player.row + 1, player.col + 1, open});

  DistanceField field(maze.size());
  std::vector<Cell> goals = state.keys_left > 0 ? maze.map().keys : maze.map().targets;
  if (state.keys_left > 0) std::erase_if(goals, [&](Cell key) { return !state.keys.has(key); });
  speech += " " + translate(state.keys_left > 0 ? N_("The nearest key is {0}.") : N_("The target is {0}."),
                            {way_in(field.aim_at(goals), state)});

  for (std::size_t id = 0; id < state.ghosts.size(); ++id) {
    const Cell ghost = state.ghosts[id].cell;
    // The straight distance rules most of them out with no search.
    if (std::abs(ghost.row - player.row) + std::abs(ghost.col - player.col) > farthest_ghost_told ||
        !maze.can_reach(ghost))
      continue;
    if (field.aim_at(ghost).distance(maze.paths(), player) <= farthest_ghost_told)
      speech += " " + translate("A {0} is {1}.", {word_for(maze::kind_of(id)), way_in(field, state)});
  }
  return speech;
}

}  // namespace gridcade::view
