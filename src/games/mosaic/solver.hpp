// Proves a puzzle's best score, by trying every way to play it.
#pragma once

#include <functional>

#include "games/mosaic/state.hpp"

namespace gridcade::mosaic {

struct Solution {
  std::int64_t score = 0;
  ShortList<Move, hand_size> moves = {};
};

/// It works in small pieces, so that the page can do it between frames.
class Solver {
 public:
  using Visitor = std::function<void(const Solution&)>;

  /// From any moment of a puzzle.
  explicit Solver(const State& state);

  /// Tries that many moves, and returns whether there are more. `visit` hears of each way that reaches the end.
  bool advance(int effort, const Visitor& visit = {});

  [[nodiscard]] bool is_done() const { return path_.empty(); }
  /// Of equals, the first that was found. It is proved once the solver is done.
  [[nodiscard]] const Solution& best() const { return best_; }

 private:
  struct Node {
    State state;
    ShortList<Move, hand_size> moves = {};
    /// Counts the slots, cells and turns that have been tried from here.
    std::size_t ways_tried = 0;
  };

  std::vector<Node> path_;
  Solution best_;
};

struct Proof {
  Solution best;
  /// Two are the same if they leave the same tiles in the same cells, turned the same way.
  std::size_t solutions = 0;
};

Proof solve(const State& state);
/// The same for two solutions that leave the same tiles in the same cells, turned the same way.
std::uint64_t hash_of_layout(std::span<const Tile> hand, const Solution& solution);

/// The one that is worth most, of those that a solution sets off.
Evaluation best_vortex(State state, const Solution& solution);

}  // namespace gridcade::mosaic
