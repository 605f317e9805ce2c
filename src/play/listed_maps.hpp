// The maps that a game can be played on, with the player's results on each.
#pragma once

#include "catalog/medal.hpp"
#include "play/next_game.hpp"
#include "store/items.hpp"

namespace gridcade::play {

struct ListedMap {
  /// Of a built-in map, or of a stored one.
  std::variant<std::size_t, store::Item> source;

  // `read_results` fills these in.
  Setup setup = {};
  store::BestResult best = {};
  Medal stored_medal = Medal::none;
};

/// The stops of its tour, or else the built-in maps that are in no chapter.
std::vector<ListedMap> our_maps(const GameKind& kind);
/// The newest first.
std::vector<ListedMap> own_maps(const GameKind& kind, store::Transaction& transaction);
/// For a game on that map with the player's own options.
void read_results(store::Transaction& transaction, const GameKind& kind, const OwnOptions& own, ListedMap& map);

struct MapFile {
  /// In the player's language.
  std::string title;
  std::string file;
};

MapFile built_in_map_file(const GameKind& kind, std::size_t index);
/// Of the newest maps that the player has stored, either the puzzles or the rest.
std::vector<MapFile> own_map_files(store::Transaction& transaction, const GameKind& kind, bool are_puzzles);

}  // namespace gridcade::play
