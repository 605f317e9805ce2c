// The list of games.
#include <array>

#include "catalog/arcade.hpp"
#include "catalog/game_kind.hpp"

namespace gridcade {

std::span<const CatalogEntry> catalog() {
  static constexpr std::array entries{
      CatalogEntry{&arcade::kind, arcade::make_bot},
  };
  return entries;
}

Setup default_setup(const GameKind& kind) {
  Setup setup;
  for (const std::string_view file : kind.built_in_files) setup.files.emplace_back(file);
  return setup;
}

}  // namespace gridcade
