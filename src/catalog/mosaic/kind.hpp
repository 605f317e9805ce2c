// Mathmosaic's row of the catalog.
#pragma once

#include "catalog/mosaic/chapters.hpp"
#include "catalog/mosaic/options.hpp"
#include "catalog/mosaic/topics.hpp"
#include "catalog/tool_parts.hpp"
#include "games/mosaic/state.hpp"

namespace gridcade::mosaic {

const GameKind& kind();
const ToolParts& tool_parts();

/// Its place among the shipped puzzles, if it is one.
std::optional<std::size_t> index_of(const Puzzle& puzzle);

}  // namespace gridcade::mosaic
