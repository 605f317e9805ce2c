// A position, one to three tiles, and the cells where they may go. The goal is the best score that is possible.
#pragma once

#include <string>
#include <vector>

#include "games/mosaic/options.hpp"

namespace gridcade::mosaic {

struct LaidTile {
  CellId cell;
  Tile tile;
  bool operator==(const LaidTile&) const = default;
};

struct Puzzle {
  std::string title = {};
  Chains chains = Chains::balanced;
  /// In the order in which they are played, which decides where charges go.
  std::vector<LaidTile> laid = {};
  /// In reading order.
  std::vector<CellId> open = {};
  std::vector<Tile> tiles = {};
  /// How many of the tiles are to be laid.
  std::size_t moves = 0;
  bool operator==(const Puzzle&) const = default;
};

/// The solver tries every way to play a puzzle, so none may have more. Three tiles on twelve cells have 1,710,720.
inline constexpr std::int64_t most_ways = 2'000'000;

constexpr std::int64_t count_ways(std::size_t tiles, std::size_t cells, std::size_t moves) {
  std::int64_t ways = 1;
  for (std::size_t made = 0; made < moves; ++made)
    ways *= static_cast<std::int64_t>((tiles - made) * (cells - made) * corner_count);
  return ways;
}

inline constexpr int most_stars = 3;

/// Three stars are for the best score, two for 70% of it, and one for 40%.
constexpr std::int64_t least_score_for(int stars, std::int64_t best) {
  return best <= 0 ? best : (best * (1 + 3 * stars) + 9) / 10;
}

constexpr int stars_for(std::int64_t score, std::int64_t best) {
  int stars = most_stars;
  while (stars > 0 && score < least_score_for(stars, best)) --stars;
  return stars;
}

}  // namespace gridcade::mosaic
