#include "games/maze/maze.hpp"

#include <utility>

namespace gridcade::maze {
namespace {

Hash fingerprint_of(const Map& map) {
  Hasher hasher;
  hasher.add(map.size.rows, map.size.cols, map.open, map.start);
  for (const std::vector<Cell>* cells : {&map.targets, &map.keys, &map.ghosts}) {
    hasher.add(cells->size());
    for (const Cell cell : *cells) hasher.add(cell);
  }
  return hasher.result();
}

}  // namespace

Maze::Maze(Map map)
    : map_(std::move(map)),
      fingerprint_(fingerprint_of(map_)),
      paths_(paths_of(map_)),
      reachable_(reachable_from(paths_, map_.start)),
      targets_(size()),
      to_player_(size()),
      to_goal_(size()) {
  for (const Cell target : map_.targets) targets_.add(target);
}

}  // namespace gridcade::maze
