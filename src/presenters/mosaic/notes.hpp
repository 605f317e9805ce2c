// The lines beside the board, which screen readers are told too.
#pragma once

#include <vector>

#include "games/mosaic/state.hpp"
#include "ui/text.hpp"

namespace gridcade::mosaic {

ui::Note note_of(const State& state, Reckoning reckoning);

/// What the move that leads to `outcome` would do. The first line always has its points, unless results are hidden.
std::vector<ui::Note> notes_on_preview(const State& state, const State& outcome);
/// For when no move is being tried.
std::vector<ui::Note> notes_on_last_move(const State& state);

}  // namespace gridcade::mosaic
