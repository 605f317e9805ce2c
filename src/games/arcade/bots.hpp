// Players that need no hands. They see what a person sees, and never the ghosts' dice.
#pragma once

#include <optional>
#include <vector>

#include "core/command.hpp"
#include "games/arcade/state.hpp"

namespace gridcade::arcade {

/// Presses some direction about three times a second.
class RandomBot {
 public:
  explicit RandomBot(Seed seed) : random_(seed, Stream::bot) {}
  std::optional<Command> operator()(const State& state);

 private:
  Random random_;
};

/// Goes for the nearest meal, by cells that it reaches before any ghost could, and only down ways
/// that leave it room to run.
class SmartBot {
 public:
  /// Whether it may turn back.
  enum class Ways : std::uint8_t { all, onward };

  explicit SmartBot(Seed seed) : random_(seed, Stream::bot) {}
  std::optional<Command> operator()(const State& state, Ways ways = Ways::all);

 private:
  /// What lies down one way from the player.
  struct Prospect {
    /// How far it can run, up to the horizon.
    int room = 0;
    int meal_distance = DistanceField::unreachable;
  };
  struct Visit {
    Cell cell;
    Direction heading;
    /// Units of travel to get there.
    int distance;
  };

  void map_danger(const State& state);
  void spread_danger(const State& state, const Ghost& ghost);
  Prospect explore(const State& state, const Motion& first_move);
  std::optional<Direction> choose(const State& state, Ways ways);

  Random random_;
  /// For each cell, the least that a ghost must travel to reach it, in units.
  Grid<int> danger_;
  std::vector<Cell> endangered_;
  CellSet seen_;
  std::vector<Visit> queue_;
  Cell decided_at_;
  Tick last_meal_ = 0;
  std::int64_t last_score_ = 0;
};

}  // namespace gridcade::arcade
