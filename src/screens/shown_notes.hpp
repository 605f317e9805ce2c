// An agent's notes at one moment of its replay.
#pragma once

#include "screens/definition.hpp"

namespace gridcade::screens {

void draw_notes(const AgentNotes& notes, Tick tick, const CellPlaces& cells, GridSize board, view::Scene& scene);
/// The lines that draw nothing, with that between them.
std::string text_in(std::string_view notes, std::string_view separator);

}  // namespace gridcade::screens
