#include "app/mosaic/tutorial.hpp"

#include <algorithm>

#include "catalog/mosaic/kind.hpp"

namespace gridcade::mosaic {
namespace {

constexpr std::array<Lesson, lesson_count> lessons{{
    {{0, {0, 0}, 0}, "Each corner has a number, a sign or nothing. Put the tile on the cell with gold arrows."},
    {{0, {1, -1}, 0}, "Nothing happens until three tiles meet. Put the next one beside the first."},
    {{0, {0, -1}, 1}, "Three corners make a sum. Turn the tile to make 4 + 3 = 7, which wins you a tile."},
    {{0, {1, 0}, 0}, "You score every result. One over 13 also stays on the board as a charge. Make 12 + 6."},
    {{0, {0, 1}, 2}, "A charge jumps into an empty corner next to it. Turn that corner to the top: 18 − 5 = 13."},
}};

}  // namespace

bool is_tutorial(const State& state) {
  if (state.supply.list().size() != lesson_count) return false;
  static const AnyState start = kind().start(built_in_setup(kind(), tutorial_deal))->value;
  return std::ranges::equal(state.supply.list(), start.as<State>().supply.list());
}

const Lesson* lesson_of(const State& state) {
  const std::size_t index = state.board.tiles_laid();
  const bool is_due = is_tutorial(state) && index < lesson_count;
  return is_due && state.board.is_free(cell_at(lessons[index].move.hex).value_or(CellId{})) ? &lessons[index] : nullptr;
}

}  // namespace gridcade::mosaic
