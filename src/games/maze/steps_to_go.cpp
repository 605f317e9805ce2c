#include "games/maze/steps_to_go.hpp"

#include <algorithm>
#include <ranges>

namespace gridcade::maze {

FewestSteps::FewestSteps(const Maze& maze, std::span<const Cell> keys)
    : paths_(&maze.paths()),
      keys_(keys),
      fields_(keys.size() + 1, DistanceField(maze.size())),
      from_key_({1 << keys.size(), static_cast<int>(keys.size())}) {
  for (std::size_t key = 0; key < keys.size(); ++key) fields_[key].aim_at(keys[key]);
  fields_.back().aim_at(maze.map().targets);
}

FewestSteps::Keys FewestSteps::after_visiting(Cell cell, Keys left) const {
  return left & ~(1U << (std::ranges::find(keys_, cell) - keys_.begin()));
}

// NOLINTNEXTLINE(misc-no-recursion): each level has one key less
int FewestSteps::from(Cell cell, Keys left) {
  if (left == 0) return fields_.back().distance(*paths_, cell);
  int fewest = DistanceField::unreachable;
  for (Keys untried = left; untried != 0; untried &= untried - 1) {
    const auto key = static_cast<std::size_t>(std::countr_zero(untried));
    const Keys rest = left & ~(1U << key);
    int& onward = from_key_[{static_cast<int>(rest), static_cast<int>(key)}];
    if (onward == 0) onward = from(keys_[key], rest);
    fewest = std::min(fewest, fields_[key].distance(*paths_, cell) + onward);
  }
  return fewest;
}

StepsToGo::StepsToGo(const Maze& maze) : maze_(&maze) {
  if (maze.map().keys.size() <= most_keys_for_exact_par) {
    fewest_.emplace(maze, maze.map().keys);
    return;
  }
  route_ = par_of(maze).keys;
  fields_.assign(most_keys_for_exact_par, DistanceField(maze.size()));
  after_stop_.resize(route_.size() + 1);
  for (std::size_t stop = route_.size(); stop > 0; --stop)
    after_stop_[stop - 1] = to_stop(stop, route_[stop - 1]) + after_stop_[stop];
}

int StepsToGo::from(Cell cell, const CellSet& keys_left) {
  if (!fewest_) return along_route(cell, keys_left);
  FewestSteps::Keys left = 0;
  for (const Cell key : maze_->map().keys | std::views::reverse) left = 2 * left + (keys_left.has(key) ? 1 : 0);
  return fewest_->from(cell, left);
}

int StepsToGo::along_route(Cell cell, const CellSet& keys_left) {
  std::size_t stop = 0;
  while (stop < route_.size() && !keys_left.has(route_[stop])) ++stop;
  return to_stop(stop, cell) + after_stop_[stop];
}

int StepsToGo::to_stop(std::size_t stop, Cell cell) {
  DistanceField& field = fields_[stop % fields_.size()];
  if (stop < route_.size()) {
    field.aim_at(route_[stop]);
  } else {
    field.aim_at(maze_->map().targets);
  }
  return field.distance(maze_->paths(), cell);
}

}  // namespace gridcade::maze
