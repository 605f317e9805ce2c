// The maps that one game can be played on: the built-in ones, and then the player's own.
#pragma once

#include "app/dialogs/paging.hpp"
#include "app/navigator.hpp"
#include "core/on_demand.hpp"

namespace gridcade::app {

struct MapList {
  struct Map {
    /// Of a built-in map, or of a stored one.
    std::variant<std::size_t, store::Item> source;
    /// With the player's own options.
    Setup setup = {};
    store::BestResult best = {};
  };

  std::vector<Map> maps;
  Paging paging;
};

GRIDCADE_ON_DEMAND MapList read_map_list(store::Transaction& transaction, const GameKind& kind, const Setup& options,
                                         int page);
GRIDCADE_ON_DEMAND ui::Dialog map_list_dialog(const MapList& list, const PlayScreen& screen,
                                              play::Environment& environment);

}  // namespace gridcade::app
