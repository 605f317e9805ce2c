// It searches an easier game: there is one ghost, which is as slow as the slowest, its dice fall as the player wishes,
// and only a few keys count. Whatever cannot be won there cannot be won in the real game.
#include "games/maze/unwinnable.hpp"

#include <map>
#include <set>

#include "games/maze/rules.hpp"
#include "games/maze/steps_to_go.hpp"

namespace gridcade::maze {
namespace {

constexpr std::size_t most_keys_that_count = 8;
constexpr int steps_between_ghost_steps = ghost_step_ticks(Speed::easy) / player_step_ticks;
/// A position may cost a search of the whole map, so a larger map gets fewer.
constexpr std::size_t most_positions = 20'000;
constexpr std::size_t most_cells_visited = 4'000'000;

class EasierGame {
 public:
  explicit EasierGame(const Maze& maze)
      : maze_(&maze),
        fewest_(maze, std::span(maze.map().keys).first(std::min(maze.map().keys.size(), most_keys_that_count))),
        positions_left_(std::min(most_positions, most_cells_visited / maze.size().area())) {}

  bool is_proved_lost(std::size_t ghost) {
    open_.clear();
    seen_.clear();
    // The player has the first step as well.
    reach({maze_->map().start, fewest_.all_keys(), steps_between_ghost_steps + 1, {maze_->map().ghosts[ghost]}});
    for (; !open_.empty(); --positions_left_) {
      if (open_.begin()->first == 0 || positions_left_ == 0) return false;
      expand(open_.extract(open_.begin()).mapped(), kind_of(ghost));
    }
    return true;
  }

 private:
  struct Position {
    Cell player;
    FewestSteps::Keys keys;
    /// Before the ghost's next step.
    int steps_left;
    Walker ghost;
  };

  void reach(const Position& next) {
    const Direction heading = next.ghost.heading.value_or(Direction::up);
    Hasher hasher;
    hasher.add(next.player, next.keys, next.steps_left, next.ghost.cell, next.ghost.heading.has_value(), heading);
    if (next.player != next.ghost.cell && seen_.insert(hasher.result()).second)
      open_.emplace(fewest_.from(next.player, next.keys), next);
  }

  void expand(const Position& now, Kind kind) {
    for (const Direction way : now.steps_left > 0 ? maze_->paths().exits(now.player) : Directions()) {
      const Cell cell = now.player + way;
      reach({cell, fewest_.after_visiting(cell, now.keys), now.steps_left - 1, now.ghost});
    }
    for (const Direction way : ghost_choices(*maze_, kind, now.ghost, now.player))
      reach({now.player, now.keys, steps_between_ghost_steps, {now.ghost.cell + way, way}});
  }

  const Maze* maze_;
  FewestSteps fewest_;
  std::size_t positions_left_;
  /// By the steps to go, so that a win is found early where there is one.
  std::multimap<int, Position> open_;
  std::set<Hash> seen_;
};

}  // namespace

std::optional<Cell> unbeatable_ghost(const Maze& maze) {
  const std::vector<Cell>& ghosts = maze.map().ghosts;
  EasierGame game(maze);
  for (std::size_t ghost = 0; ghost < ghosts.size(); ++ghost) {
    if (maze.can_reach(ghosts[ghost]) && game.is_proved_lost(ghost)) return ghosts[ghost];
  }
  return std::nullopt;
}

}  // namespace gridcade::maze
