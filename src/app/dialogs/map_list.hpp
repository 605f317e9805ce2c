// The maps that one game can be played on: the built-in ones, and then the player's own.
#pragma once

#include "app/dialogs/paging.hpp"
#include "app/navigator.hpp"

namespace gridcade::app {

struct MapList {
  struct Map {
    /// Of a built-in map, or of a stored one.
    std::variant<std::size_t, store::Item> source;
    /// With the player's own options.
    Setup setup = {};
    store::BestResult best = {};
    Medal stored_medal = Medal::none;
  };

  /// Where the game has a tour, the list shows one chapter. The player's own maps are the one after the last.
  std::size_t chapter = 0;
  std::vector<Map> maps;
  Paging paging;
};

/// The request's index is a chapter, from 1. Without one, the list opens at that of the game that is being played.
MapList read_map_list(store::Transaction& transaction, const play::GameSlot& slot, ui::Show request);
ui::Dialog map_list_dialog(const MapList& list, const PlayScreen& screen, play::Environment& environment);

}  // namespace gridcade::app
