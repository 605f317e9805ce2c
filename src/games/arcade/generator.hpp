// New boards: symmetric, with a house and a tunnel, and with no dead ends.
#pragma once

#include "core/random.hpp"
#include "games/arcade/board.hpp"

namespace gridcade::arcade {

inline constexpr GridSize usual_size{21, 19};
inline constexpr GridSize least_size{15, 15};

/// Endless games are played on these, so a seed's board is part of the rules' version.
Map generate_map(Seed seed, GridSize size = usual_size);

}  // namespace gridcade::arcade
