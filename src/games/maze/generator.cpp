#include "games/maze/generator.hpp"

#include <algorithm>

#include "core/lanes.hpp"
#include "core/sorting.hpp"

namespace gridcade::maze {
namespace {

/// Digs between the crossings of a lattice of lanes.
class Digger {
 public:
  Digger(Map& map, Random& random) : map_(&map), random_(&random) {
    extend_lanes(rows_, map.size.rows - 1, random);
    extend_lanes(cols_, map.size.cols - 1, random);
    dug_ = Grid<Directions>({static_cast<int>(rows_.size()), static_cast<int>(cols_.size())});
  }

  /// A winding walk that backs up when it is stuck, and so joins every crossing by one way.
  void dig_tree() {
    for (std::vector<Cell> trail{{}}; !trail.empty();) {
      const Cell here = trail.back();
      const Directions fresh = ways_from(here, [this](Cell next) { return dug_[next].empty(); });
      if (fresh.empty()) {
        trail.pop_back();
      } else {
        trail.push_back(dig(here, random_->pick(fresh)));
      }
    }
  }

  /// Every dead end is opened, and a few other walls.
  void dig_loops() {
    for (const Cell here : dug_.size()) {
      if (dug_[here].size() > 1 && random_->below(7) > 0) continue;
      Directions closed = ways_from(here, [](Cell) { return true; });
      for (const Direction way : dug_[here]) closed = closed.without(way);
      if (!closed.empty()) dig(here, random_->pick(closed));
    }
  }

  [[nodiscard]] std::vector<Cell> crossings() const {
    std::vector<Cell> cells;
    for (const Cell crossing : dug_.size()) cells.push_back(cell_of(crossing));
    return cells;
  }

 private:
  [[nodiscard]] Cell cell_of(Cell crossing) const {
    return {rows_[static_cast<std::size_t>(crossing.row)], cols_[static_cast<std::size_t>(crossing.col)]};
  }

  [[nodiscard]] Directions ways_from(Cell here, auto wanted) const {
    Directions ways;
    for (const Direction way : all_directions) {
      if (dug_.size().contains(here + way) && wanted(here + way)) ways = ways.with(way);
    }
    return ways;
  }

  Cell dig(Cell here, Direction way) {
    const Cell next = here + way;
    dug_[here] = dug_[here].with(way);
    dug_[next] = dug_[next].with(opposite(way));
    for (Cell cell = cell_of(here); cell != cell_of(next) + way; cell = cell + way) map_->open.add(cell);
    return next;
  }

  Map* map_;
  Random* random_;
  std::vector<int> rows_{0};
  std::vector<int> cols_{0};
  Grid<Directions> dug_;
};

}  // namespace

Map generate_map(Seed seed, GridSize size) {
  Random random(seed, Stream::generator);
  Map map{.size = size, .open = CellSet(size)};
  Digger digger(map, random);
  digger.dig_tree();
  digger.dig_loops();

  std::vector<Cell> spare = digger.crossings();
  random.shuffle(spare);
  const Paths paths = paths_of(map);
  DistanceField field(size);
  // The farthest from `others` of a few spare crossings, which spreads things out without driving them into corners.
  const auto take_far_from = [&](const std::vector<Cell>& others) {
    field.aim_at(others);
    const auto few = spare.end() - std::min<std::ptrdiff_t>(std::ssize(spare), 8);
    std::iter_swap(
        std::ranges::max_element(few, spare.end(), {}, [&](Cell cell) { return field.distance(paths, cell); }),
        spare.end() - 1);
    const Cell cell = spare.back();
    spare.pop_back();
    random.shuffle(spare);
    return cell;
  };
  const int area = static_cast<int>(size.area());
  map.start = take_far_from({spare.front()});
  std::vector<Cell> taken{map.start};
  for (int count = std::clamp(area / 75, 1, 24); count > 0; --count) map.ghosts.push_back(take_far_from(taken));
  map.targets.push_back(taken.emplace_back(take_far_from(taken)));
  for (int count = std::clamp(area / 55, 2, 8); count > 0; --count) {
    map.keys.push_back(taken.emplace_back(take_far_from(taken)));
  }

  // Into reading order.
  sort_by(map.keys);
  sort_by(map.ghosts);
  return map;
}

}  // namespace gridcade::maze
