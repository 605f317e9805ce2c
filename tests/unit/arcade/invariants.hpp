// What must hold on every tick of every game. The checks work from positions alone, not from the rules' own helpers.
#pragma once

#include <algorithm>

#include "games/arcade/state.hpp"

namespace gridcade::arcade {

/// The shortest way from `from` to `to` on a ring of cells.
inline int offset(int from, int to, int cells) {
  const int ring = cells * units_per_cell;
  return ((to - from) % ring + ring + ring / 2) % ring - ring / 2;
}

inline Position offset(const State& state, Position from, Position to) {
  return {offset(from.x, to.x, state.board().size().cols), offset(from.y, to.y, state.board().size().rows)};
}

inline bool is_on_open_ground(const State& state, const Motion& motion, bool may_use_door) {
  const Position place = position_of(motion, state.board().size());
  if (place.x % units_per_cell != 0 && place.y % units_per_cell != 0) return false;
  const Grid<Tile>& tiles = state.board().map().tiles;
  return std::ranges::all_of(std::array{0, units_per_cell - 1}, [&](int reach) {
    const auto index = [&](int units, int cells) {
      return (units + reach + cells * units_per_cell) / units_per_cell % cells;
    };
    const Tile tile = tiles[{index(place.y, tiles.size().rows), index(place.x, tiles.size().cols)}];
    return tile != Tile::wall && (may_use_door || tile != Tile::door);
  });
}

inline bool is_out(const Ghost& ghost) { return mode_of(ghost) != Mode::house && mode_of(ghost) != Mode::eaten; }

/// Follows one game, and names the first property that it breaks.
class Auditor {
 public:
  const char* audit(const State& before, const State& after) {
    if (!is_on_open_ground(after, after.player.motion, false)) return "the player is in a wall";
    const bool played = after.status != Status::ready && before.level == after.level;
    if (!played) may_turn_back_ = {};
    if (played && !count_food(before, after)) return "the dots do not add up";
    if (played && after.is_classic()) follow_classic_rules(before, after);
    for (std::size_t id = 0; id < after.ghosts.size(); ++id) {
      const Ghost& ghost = after.ghosts[id];
      if (!is_on_open_ground(after, ghost.motion, !is_out(ghost))) return "a ghost is in a wall";
      if (const char* fault = played ? audit_ghost(before, after, id) : nullptr) return fault;
    }
    return after.score == score_ ? audit_lives(before, after) : "the score does not add up";
  }

  int ghosts_eaten = 0;
  int turns_back = 0;

 private:
  bool count_food(const State& before, const State& after) {
    int eaten = 0;
    before.food.for_each_difference(after.food, [&](Cell cell) {
      const bool pellet = after.board().map().tiles[cell] == Tile::pellet;
      ++eaten;
      score_ += pellet ? 50 : 10;
      if (pellet) next_ghost_ = 200;
      if (pellet && after.is_classic()) may_turn_back_.fill(true);
    });
    return after.food_left == before.food_left - eaten;
  }

  void follow_classic_rules(const State& before, const State& after) {
    for (const int second : {7, 27, 34, 54, 59, 79, 84}) {
      const Tick change = second * ticks_per_second;
      if (before.classic.phase_clock < change && after.classic.phase_clock >= change) may_turn_back_.fill(true);
    }
    constexpr std::array fruit{100, 300, 500, 700, 1000, 2000, 3000, 5000};
    const bool is_gone_early = after.tick < before.classic.fruit_ends && after.classic.fruit_ends == 0;
    if (is_gone_early && nearest_cell(after.player.motion, after.board().size()) == after.board().map().start) {
      score_ += fruit[static_cast<std::size_t>(std::min(after.level, 8) - 1)];
    }
  }

  const char* audit_lives(const State& before, const State& after) {
    const bool died = after.status == Status::dying && before.status != Status::dying;
    if (died && after.terms.is_immortal) return "the player died with deaths off";
    const int won = after.lives - before.lives + (died ? 1 : 0);
    const bool is_earned = won == 1 && after.is_classic() && after.score >= 10'000 && ++lives_won_ == 1;
    return won == 0 || is_earned ? nullptr : "the lives do not add up";
  }

  const char* audit_ghost(const State& before, const State& after, std::size_t id) {
    const Ghost& was = before.ghosts[id];
    const Ghost& is = after.ghosts[id];
    if (mode_of(was) != Mode::eaten && mode_of(is) == Mode::eaten) {
      score_ += next_ghost_;
      next_ghost_ = std::min(next_ghost_ * 2, 1600);
      ++ghosts_eaten;
    }
    const bool turned_back = is_out(was) && is_out(is) && is.motion.heading == opposite(was.motion.heading);
    if (turned_back && after.board().corridors().exits(is.motion.cell).size() > 1) {
      if (!may_turn_back_[id]) return "a ghost turned back";
      ++turns_back;
    }
    if (is.motion.cell != was.motion.cell) may_turn_back_[id] = false;
    if (after.status != Status::playing || mode_of(is) == Mode::eaten || mode_of(was) == Mode::eaten) return nullptr;

    const Position gap = gap_to(after, is);
    const bool is_harmless = after.terms.is_immortal && !is.frightened;
    if (is_within_contact(gap) && !is_harmless) return "a contact was missed";
    // To pass through, the gap would have to jump across the whole circle of contact.
    return is_within_contact(offset(after, gap_to(before, was), gap)) ? nullptr : "a figure jumped";
  }

  static Position gap_to(const State& state, const Ghost& ghost) {
    const GridSize size = state.board().size();
    return offset(state, position_of(state.player.motion, size), position_of(ghost.motion, size));
  }

  static bool is_within_contact(Position gap) {
    const auto squared = [](std::int64_t units) { return units * units; };
    return squared(gap.x) + squared(gap.y) < squared(1440);
  }

  std::int64_t score_ = 0;
  int next_ghost_ = 200;
  int lives_won_ = 0;
  /// By ghost. Under the classic rules, a pellet or a new phase allows it at the ghost's next centre.
  std::array<bool, 256> may_turn_back_ = {};
};

}  // namespace gridcade::arcade
