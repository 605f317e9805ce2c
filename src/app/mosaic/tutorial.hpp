// Five guided moves on a fixed deal. Which lesson is due follows from the state, so undo and reloading need nothing.
#pragma once

#include "games/mosaic/state.hpp"

namespace gridcade::mosaic {

struct Lesson {
  /// The only one that is accepted.
  Move move;
  const char* text;
};

inline constexpr std::size_t lesson_count = 5;

bool is_tutorial(const State& state);
/// Nothing outside the tutorial, or after its end.
const Lesson* lesson_of(const State& state);

}  // namespace gridcade::mosaic
