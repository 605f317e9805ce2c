#include "play/listed_maps.hpp"

#include "catalog/ranking.hpp"

namespace gridcade::play {

std::vector<ListedMap> our_maps(const GameKind& kind) {
  std::vector<ListedMap> maps;
  for (std::size_t index = 0; index < kind.built_in.size(); ++index) {
    if (kind.built_in[index].number == 0)
      maps.push_back({kind.tour != nullptr ? kind.tour->stops[index].map() : index});
  }
  return maps;
}

std::vector<ListedMap> own_maps(const GameKind& kind, store::Transaction& transaction) {
  std::vector<ListedMap> maps;
  std::vector<store::Item> stored = list_items(transaction, store::ItemKind::map);
  for (store::Item& map : stored) {
    if (map.entry.text("game") == kind.name) maps.push_back({std::move(map)});
  }
  return maps;
}

void read_results(store::Transaction& transaction, const GameKind& kind, const OwnOptions& own, ListedMap& map) {
  const auto* const index = std::get_if<std::size_t>(&map.source);
  std::vector<std::string> files =
      index != nullptr
          ? built_in_files(kind, *index)
          : std::vector{
                load_item(transaction, std::get<store::Item>(map.source).id).value_or(store::Item()).entry.body};
  const std::optional<Seed> seed = seed_of_files(kind, files);
  map.setup = seed ? usual_options(kind).in_effect(kind) : without_level(kind, own.in_effect(kind));
  map.setup.files = std::move(files);
  if (seed) map.setup.seed = *seed;
  if (index != nullptr && kind.tour != nullptr) kind.tour->set_up(*index, map.setup);
  if (kind.drop_unused_options != nullptr) {
    if (const Reading<AnyState> start = kind.start(map.setup)) kind.drop_unused_options(start->value, map.setup);
  }
  const Hash record = record_key(kind, map.setup);
  map.best = best_result(transaction, record);
  map.stored_medal = static_cast<Medal>(
      std::clamp<std::int64_t>(progress_on(transaction, record).value_or(0), 0, std::to_underlying(Medal::gold)));
}

MapFile built_in_map_file(const GameKind& kind, std::size_t index) {
  return {title_of(kind.built_in[index]), built_in_files(kind, index).front()};
}

std::vector<MapFile> own_map_files(store::Transaction& transaction, const GameKind& kind, bool are_puzzles) {
  constexpr std::size_t most = 24;
  std::vector<MapFile> maps;
  for (std::size_t count = 0; const store::Item& map : list_items(transaction, store::ItemKind::map)) {
    if (map.entry.text("game") != kind.name || ++count > most) continue;
    Setup setup;
    setup.files = {load_item(transaction, map.id).value_or(store::Item()).entry.body};
    const Reading<AnyState> start = kind.start(setup);
    if (start && is_puzzle(kind, start->value) == are_puzzles)
      maps.push_back({shown_title(map.entry.text("title")), setup.files.front()});
  }
  return maps;
}

}  // namespace gridcade::play
