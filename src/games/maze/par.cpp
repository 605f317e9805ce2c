#include "games/maze/par.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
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

/// Stops in the order of a route, from the start to the finish.
using Stops = std::vector<int>;

/// Held and Karp's method: the best route for each set of keys and each key that it may end on.
Stops best_route(const Legs& legs) {
  const int keys = legs.keys();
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
  // Back from the finish, by whichever key gives each best result.
  Stops route{0, legs.finish()};
  for (unsigned set = all; set != 0; set &= ~(1U << (route[1] - 1))) {
    const int steps = shortest_to(route[1], set);
    int last = 0;
    while ((set >> last & 1U) == 0 || best[{static_cast<int>(set), last}] + legs(last + 1, route[1]) != steps) ++last;
    route.insert(route.begin() + 1, last + 1);
  }
  return route;
}

/// Nearest key first, and then any stretch is turned round for as long as that shortens the whole (2-opt).
Stops good_route(const Legs& legs) {
  Stops route(static_cast<std::size_t>(legs.finish()) + 1);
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
  return route;
}

}  // namespace

Par greedy_route(const Maze& maze, Cell from, CellSet keys_left) {
  Par par{.exact = false};
  DistanceField field(maze.size());
  while (const std::optional<Cell> key = field.aim_at(from).nearest(maze.paths(), keys_left)) {
    par.steps += field.distance(maze.paths(), *key);
    keys_left.remove(from = par.keys.emplace_back(*key));
  }
  par.steps += field.aim_at(maze.map().targets).distance(maze.paths(), from);
  return par;
}

Par par_of(const Maze& maze) {
  const std::vector<Cell>& keys = maze.map().keys;
  Par par{.exact = keys.size() <= most_keys_for_exact_par};
  if (!par.exact && keys.size() * maze.size().area() > most_cells_searched) {
    CellSet all(maze.size());
    for (const Cell key : keys) all.add(key);
    return greedy_route(maze, maze.map().start, std::move(all));
  }
  const Legs legs(maze);
  const Stops route = par.exact ? best_route(legs) : good_route(legs);
  for (std::size_t index = 1; index < route.size(); ++index) {
    par.steps += legs(route[index - 1], route[index]);
    if (route[index] != legs.finish()) par.keys.push_back(keys[static_cast<std::size_t>(route[index] - 1)]);
  }
  return par;
}

std::vector<Cell> cells_of(const Par& par, const Maze& maze) {
  std::vector<Cell> cells{maze.map().start};
  DistanceField field(maze.size());
  for (std::size_t leg = 0; leg <= par.keys.size(); ++leg) {
    field.aim_at(leg < par.keys.size() ? std::span(par.keys).subspan(leg, 1) : std::span(maze.map().targets));
    while (const std::optional<Direction> way = field.way(maze.paths(), cells.back()))
      cells.push_back(cells.back() + *way);
  }
  return cells;
}

}  // namespace gridcade::maze
