// Mathmosaic's row of the catalog.
#pragma once

#include "catalog/mosaic/chapters.hpp"
#include "catalog/mosaic/options.hpp"
#include "catalog/tool_parts.hpp"

namespace gridcade::mosaic {

const GameKind& kind();
const ToolParts& tool_parts();

}  // namespace gridcade::mosaic
