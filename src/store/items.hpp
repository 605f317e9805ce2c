// Where games, drafts, maps, hand-ins and programs are in the database, and the questions that can be asked about them.
// docs/formats.md lists the entries and their fields.
#pragma once

#include "catalog/daily.hpp"
#include "store/revision.hpp"
#include "store/transaction.hpp"

namespace gridcade::store {

/// What a player can list, open and delete. An item's fields and its body are two rows, so that a list reads no body.
enum class ItemKind : std::uint8_t { game, draft, map, hand_in, program };

struct ItemId {
  ItemKind kind = ItemKind::game;
  Hash hash = {};

  [[nodiscard]] std::string name() const;
  bool operator==(const ItemId&) const = default;
};

/// A map is named by its clean text, so that it is one item however often it is opened.
inline ItemId map_id(std::string_view text) { return {ItemKind::map, Hasher().add(text).result()}; }

std::string prefix_of(ItemKind kind);
/// Nothing for the name of any other entry.
std::optional<ItemId> item_id_of(std::string_view name);

struct Item {
  ItemId id;
  Entry entry;
};

/// A game's body is its replay, followed in a race by the rival's. With no rival, this is the body's size.
std::size_t rival_starts_at(std::string_view body);

/// One tab's copy of an item, as it last saved or loaded it.
struct Reference {
  ItemId id;
  Revision revision = {};

  bool operator==(const Reference&) const = default;
};
Reference reference_to(const Item& item);
/// Uses the fields `id` and `revision`.
Entry entry_of(const Reference& reference);
std::optional<Reference> read_reference(const Entry& entry, ItemKind kind);

/// Where a copy belongs. That is its own id, unless what is there has diverged from it: then it is another item,
/// whose id follows from the copy's writer. So a tab need not be told that its game has become a second one.
ItemId locate(Transaction& transaction, const Reference& copy);
/// The same for a copy from another browser, where copies that have diverged may have got each other's ids.
ItemId locate_imported(Transaction& transaction, const Item& item);

std::optional<Item> load_item(Transaction& transaction, ItemId id);
/// These keep the indexes in step.
void put_item(Transaction& transaction, const Item& item);
void erase_item(Transaction& transaction, ItemId id);
/// Adds, once, the rows that an earlier release did not write for its items.
void upgrade_indexes(Transaction& transaction);

/// Such a game is one pupil's own. It is reached only through its task, by that pupil's name.
inline bool is_in_task(const Item& game) { return game.entry.text("mode") == "task"; }

/// Without their bodies, the newest first.
std::vector<Item> list_items(Transaction& transaction, ItemKind kind);
/// Of each set of games that compete, the best; without bodies, the newest first.
std::vector<Item> list_best_games(Transaction& transaction);
/// The suspended games of one kind and seed; without bodies, the newest first.
std::vector<Item> list_suspended_games(Transaction& transaction, const GameKind& kind, Seed seed);
/// The same of any seed, but only the newest few, and no test of a draft.
std::vector<Item> list_latest_suspended_games(Transaction& transaction, const GameKind& kind, std::size_t most,
                                              const Reference& except);
/// Every pupil's games in a task; without bodies, the newest first.
std::vector<Item> list_games_in_task(Transaction& transaction, Hash task);
/// Those that count for that day, of any kind; without bodies.
std::vector<Item> list_finished_daily_games(Transaction& transaction, Date date);

/// Of the games that compete with each other.
struct BestResult {
  std::int64_t attempts = 0;
  /// As `GameKind::result` ranks it.
  std::optional<std::int64_t> result = std::nullopt;
  ItemId game = {};
};
BestResult best_result(Transaction& transaction, Hash record_key, std::optional<ItemId> except = std::nullopt);

/// The best result on one of a chapter's maps, by its `map_hash_of`. Practice counts, and so do deleted games.
std::optional<std::int64_t> progress_on(Transaction& transaction, Hash map);
/// The name of the entry whose `result`, which only rises, is the best on that map. Under a record key in place of a
/// map's hash, the result is the best `Medal`.
std::string progress_name(Hash map);

/// Whether a daily game has been played as practice, after which it can set no record.
bool was_practised(Transaction& transaction, const GameKind& kind, DailyGame daily);

}  // namespace gridcade::store
