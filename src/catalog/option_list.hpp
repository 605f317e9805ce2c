// A game's options on one line.
#pragma once

#include "catalog/game_kind.hpp"

namespace gridcade {

/// Those that are not at their usual values, as `mode turns speed hard`.
std::string write_options(const GameKind& kind, const Setup& setup);
/// What cannot be understood is passed over.
void read_options(const GameKind& kind, std::string_view text, Setup& setup);

}  // namespace gridcade
