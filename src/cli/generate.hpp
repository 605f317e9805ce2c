// `gridcade generate`: prints a new map, or a day's map or puzzle.
#pragma once

#include "catalog/catalog.hpp"
#include "cli/io.hpp"

namespace gridcade::cli {

struct GenerateRequest {
  const CatalogEntry* game = nullptr;
  std::string seed = "0";
  std::optional<std::string> size;
  std::optional<std::string> daily;
};

Exit generate(const GenerateRequest& request);

}  // namespace gridcade::cli
