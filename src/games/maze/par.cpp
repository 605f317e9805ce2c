#include "games/maze/par.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <numeric>

namespace gridcade::maze {
namespace {

/// Searches over more cells than this in all would keep a player waiting.
constexpr std::size_t most_cells_searched = 5'000'000;

/// Steps between the stops of a route: the start is stop 0, then come the keys, and last the nearest target.
class Legs {
 public:
  explicit Legs(const Maze& maze) : keys_(static_cast<int>(maze.map().keys.size())), steps_({keys_ + 2, keys_ + 2}) {
    std::vector<Cell> stops{maze.map().start};
    stops.insert(stops.end(), maze.map().keys.begin(), maze.map().keys.end());
    DistanceField field(maze.size());
    for (int to = 1; to <= finish(); ++to) {
      field.aim_at(to == finish() ? std::span(maze.map().targets)
                                  : std::span(stops).subspan(static_cast<std::size_t>(to), 1));
      for (int from = 0; from < to; ++from) {
        steps_[{from, to}] = steps_[{to, from}] = field.distance(maze.paths(), stops[static_cast<std::size_t>(from)]);
      }
    }
  }

  [[nodiscard]] int keys() const { return keys_; }
  [[nodiscard]] int finish() const { return keys_ + 1; }
  int operator()(int from, int to) const { return steps_[{from, to}]; }

 private:
  int keys_;
  Grid<int> steps_;
};

/// Held and Karp's method: the best route for each set of keys and each key that it may end on.
int best_route(const Legs& legs) {
  const int keys = legs.keys();
  if (keys == 0) return legs(0, legs.finish());
  Grid<int> best({1 << keys, keys}, DistanceField::unreachable);
  const auto shortest_to = [&](int stop, unsigned set) {
    int steps = set == 0 ? legs(0, stop) : DistanceField::unreachable;
    for (unsigned rest = set; rest != 0; rest &= rest - 1) {
      const int last = std::countr_zero(rest);
      steps = std::min(steps, best[{static_cast<int>(set), last}] + legs(last + 1, stop));
    }
    return steps;
  };
  const unsigned all = (1U << keys) - 1;
  for (unsigned set = 1; set <= all; ++set) {
    for (unsigned rest = set; rest != 0; rest &= rest - 1) {
      const int last = std::countr_zero(rest);
      best[{static_cast<int>(set), last}] = shortest_to(last + 1, set & ~(1U << last));
    }
  }
  return shortest_to(legs.finish(), all);
}

/// Nearest key first, and then any stretch is turned round for as long as that shortens the whole (2-opt).
int good_route(const Legs& legs) {
  std::vector<int> route(static_cast<std::size_t>(legs.finish()) + 1);
  std::iota(route.begin(), route.end(), 0);  // NOLINT(modernize-use-ranges): not in Emscripten's library
  const auto finish = route.end() - 1;
  for (auto stop = route.begin() + 1; stop != finish; ++stop) {
    std::iter_swap(stop, std::ranges::min_element(stop, finish, {}, [&](int key) { return legs(stop[-1], key); }));
  }
  for (bool improved = true; std::exchange(improved, false);) {
    for (auto first = route.begin() + 1; first != finish; ++first) {
      for (auto last = first + 1; last != finish; ++last) {
        if (legs(first[-1], *last) + legs(*first, last[1]) >= legs(first[-1], *first) + legs(*last, last[1])) continue;
        std::reverse(first, last + 1);
        improved = true;
      }
    }
  }
  return std::inner_product(route.begin(), finish, route.begin() + 1, 0, std::plus(), std::cref(legs));
}

/// Nearest key first, with searches that stop at the first key that they meet.
int greedy_route(const Maze& maze) {
  CellSet left(maze.size());
  for (const Cell key : maze.map().keys) left.add(key);
  DistanceField field(maze.size());
  Cell here = maze.map().start;
  int steps = 0;
  while (const std::optional<Cell> key = field.aim_at(here).nearest(maze.paths(), left)) {
    steps += field.distance(maze.paths(), *key);
    left.remove(here = *key);
  }
  return steps + field.aim_at(maze.map().targets).distance(maze.paths(), here);
}

}  // namespace

Par par_of(const Maze& maze) {
  const std::size_t keys = maze.map().keys.size();
  if (keys <= most_keys_for_exact_par) return {best_route(Legs(maze))};
  return {keys * maze.size().area() <= most_cells_searched ? good_route(Legs(maze)) : greedy_route(maze), false};
}

}  // namespace gridcade::maze
