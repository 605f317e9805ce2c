// Players that need no hands. They see what a person sees, and never the ghosts' dice.
#pragma once

#include <optional>
#include <vector>

#include "games/maze/state.hpp"

namespace gridcade::maze {

/// Takes some step whenever it may.
class RandomBot {
 public:
  explicit RandomBot(Seed seed) : random_(seed, Stream::bot) {}
  std::optional<Command> operator()(const State& state);

 private:
  Random random_;
};

/// Goes for the nearest key by cells that it reaches before any ghost could. While there is no such
/// way, it runs where there is most room, which leads hunters round in circles.
class SmartBot {
 public:
  explicit SmartBot(Seed seed) : random_(seed, Stream::bot) {}
  std::optional<Command> operator()(const State& state);

 private:
  struct Visit {
    Cell cell;
    int steps;
  };
  /// What lies down one way from the player.
  struct Prospect {
    /// How many steps it can run, up to the horizon.
    int room = 0;
    int steps_to_goal = DistanceField::unreachable;
  };

  void map_danger(const State& state);
  /// Whether the player could stand on a cell after this many steps, and leave it again.
  [[nodiscard]] bool is_safe(const State& state, Cell cell, int steps) const;
  Prospect explore(const State& state, Direction way);

  Random random_;
  /// For each cell, the fewest steps in which a ghost could be there.
  Grid<int> danger_;
  std::vector<Cell> endangered_;
  CellSet seen_;
  std::vector<Visit> queue_;
  Tick next_decision_ = 0;
  Tick last_key_ = 0;
  int keys_left_ = 0;
};

}  // namespace gridcade::maze
