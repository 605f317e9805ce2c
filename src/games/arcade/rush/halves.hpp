// Rush's board: two halves around a fixed middle, each of which can be built anew while the other is played on.
#pragma once

#include "core/random.hpp"
#include "core/time.hpp"
#include "games/arcade/board.hpp"

namespace gridcade::arcade {

inline constexpr GridSize rush_size{21, 23};
inline constexpr int middle_col = rush_size.cols / 2;

enum class Side : std::uint8_t { left, right };
inline constexpr std::array both_sides{Side::left, Side::right};

constexpr Side other(Side side) { return side == Side::left ? Side::right : Side::left; }
/// The middle column is in neither half.
constexpr bool is_on(Side side, Cell cell) {
  return side == Side::left ? cell.col < middle_col : cell.col > middle_col;
}

/// What a half is built from.
struct HalfPlan {
  Side side;
  Seed seed;
  /// How far the game has got.
  Tick clock;
  /// No wall is built on these.
  const CellSet* occupied;
};

/// With the house and its hunters, and with halves that are yet to be built.
Map empty_rush_map();

/// Replaces one half's walls, food and sleepers: a trail of dots, with a pellet and the sleepers just off it.
/// The half is connected by itself and has no dead end, whatever the other is like.
void build_half(const HalfPlan& plan, Grid<Tile>& tiles, CellSet& sleepers);

/// A cell of that half that is open however it is built.
Cell fruit_cell(Side side, Random& random);

}  // namespace gridcade::arcade
