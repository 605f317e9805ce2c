// How far a win is from any point of an attempt, ghosts aside. The searches steer by it.
#pragma once

#include "games/maze/par.hpp"

namespace gridcade::maze {

/// The fewest steps, for a few keys in any order. It works out only what it is asked, and remembers that.
class FewestSteps {
 public:
  /// A bit for each of the keys that are left.
  using Keys = std::uint32_t;

  /// The maze and the keys must outlive it. There are at most `most_keys_for_exact_par`.
  FewestSteps(const Maze& maze, std::span<const Cell> keys);

  [[nodiscard]] Keys all_keys() const { return (1U << keys_.size()) - 1; }
  [[nodiscard]] Keys after_visiting(Cell cell, Keys left) const;
  int from(Cell cell, Keys left);

 private:
  const Paths* paths_;
  std::span<const Cell> keys_;
  /// To each key, and last to the targets.
  std::vector<DistanceField> fields_;
  /// By the keys that are left and the key that has just been taken; 0 until it is known.
  Grid<int> from_key_;
};

/// For any number of keys. Past the most that `FewestSteps` takes, it follows par's route, which may not be the
/// shortest.
class StepsToGo {
 public:
  /// The maze must outlive it.
  explicit StepsToGo(const Maze& maze);

  /// Whether no win can take fewer.
  [[nodiscard]] bool is_lower_bound() const { return fewest_.has_value(); }
  int from(Cell cell, const CellSet& keys_left);

 private:
  int along_route(Cell cell, const CellSet& keys_left);
  int to_stop(std::size_t stop, Cell cell);

  const Maze* maze_;
  std::optional<FewestSteps> fewest_;
  std::vector<Cell> route_;
  /// The steps that remain at each key of the route, and then 0 for the target.
  std::vector<int> after_stop_;
  /// The stops share these in turn. A search asks about only a few stops at any time.
  std::vector<DistanceField> fields_;
};

}  // namespace gridcade::maze
