#include "store/items.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "core/sorting.hpp"
#include "store/history.hpp"

namespace gridcade::store {
namespace {

constexpr std::array item_kinds{ItemKind::game, ItemKind::draft, ItemKind::map, ItemKind::hand_in, ItemKind::program};

std::string body_name(ItemId id) { return "body/" + id.name(); }
std::string practised_name(std::string_view game, std::string_view variant, std::string_view date) {
  // An export takes only names in lower case.
  std::string name = format("practised/{}{}{}/{}", {game, variant.empty() ? "" : "-", variant, date});
  for (char& letter : name) letter = static_cast<char>(to_lower(static_cast<char32_t>(letter)));
  return name;
}
std::string suspended_prefix(std::string_view game, std::int64_t seed) {
  return format("suspended/{}/{}/", {game, seed});
}

/// A number of either sign, as text that sorts in the same order.
std::string sortable(std::int64_t number) {
  return to_text(Hash{static_cast<std::uint64_t>(number) ^ (std::uint64_t{1} << 63U)});
}

std::string work_prefix(Hash task) { return format("work/{}/", {to_text(task)}); }
std::string daily_prefix(Date date) { return format("daily/{}/", {to_text(date)}); }

/// The same for all copies of an item, whatever their ids. Writers are short, so the game and the seed help to tell
/// items apart.
std::optional<std::string> lineage_prefix(const Item& item) {
  return Revision(item.entry.text("revision")).first_writer().transform([&](Writer writer) {
    const std::string game = item.entry.text("game");
    const Hash lineage =
        Hasher().add(item.id.kind, writer, std::string_view(game), item.entry.number("seed").value_or(0)).result();
    return format("lineage/{}/", {to_text(lineage)});
  });
}

std::vector<std::string> index_prefixes_of_game(const Entry& game) {
  std::vector<std::string> prefixes;
  const std::optional<std::int64_t> result = game.number("result");
  const std::optional<Hash> record = game.hash("record");
  // The best comes first, and of equal ones the earliest.
  if (result && record && !game.has("practice")) {
    prefixes.push_back(
        format("rank/{}/{}{}", {to_text(*record), sortable(-*result), sortable(game.number("time").value_or(0))}));
  }
  if (game.has("suspended")) prefixes.push_back(suspended_prefix(game.text("game"), game.number("seed").value_or(0)));
  if (const auto date = read_date(game.text("daily")); date && result && !game.has("suspended"))
    prefixes.push_back(daily_prefix(*date));
  if (const std::optional<Hash> task = game.hash("task")) prefixes.push_back(work_prefix(*task));
  return prefixes;
}

/// The rows by which an item is found without reading any other. Each has the item's id and its time.
std::vector<std::string> index_names(const Item& item) {
  std::vector<std::string> names;
  if (item.id.kind == ItemKind::game) names = index_prefixes_of_game(item.entry);
  if (std::optional<std::string> lineage = lineage_prefix(item)) names.push_back(std::move(*lineage));
  for (std::string& name : names) name += to_text(item.id.hash);
  return names;
}

/// Writes what follows from an item's fields.
void index_item(Transaction& transaction, const Item& item) {
  for (const std::string& name : index_names(item))
    transaction.put(name, Entry().set("id", item.id.hash).set("time", item.entry.text("time")));
  if (item.id.kind == ItemKind::game) add_to_history(transaction, item.entry);
}

bool holds_line_of(Transaction& transaction, ItemId id, const Revision& revision) {
  const std::optional<Entry> stored = transaction.get(id.name());
  return stored && Revision(stored->text("revision")).is_in_line_with(revision);
}

std::vector<Item> newest_first(std::vector<Item> items) {
  std::vector<std::int64_t> times;
  times.reserve(items.size());
  for (const Item& item : items) times.push_back(item.entry.number("time").value_or(0));
  std::vector<Item> sorted;
  sorted.reserve(items.size());
  for (const std::size_t index :
       sorted_indices(items.size(), [&](std::size_t one, std::size_t other) { return times[one] > times[other]; }))
    sorted.push_back(std::move(items[index]));
  return sorted;
}

std::vector<Item> games_named_by(Transaction& transaction, const std::vector<Named>& index_rows) {
  std::vector<Item> games;
  for (const Named& row : index_rows) {
    const ItemId id{ItemKind::game, row.entry.hash("id").value_or(Hash{})};
    if (std::optional<Entry> game = transaction.get(id.name())) games.push_back({id, std::move(*game)});
  }
  return games;
}

}  // namespace

std::string prefix_of(ItemKind kind) {
  return std::array{"game/", "draft/", "map/", "hand-in/", "program/"}[std::to_underlying(kind)];
}

std::string ItemId::name() const { return prefix_of(kind) + to_text(hash); }

std::optional<ItemId> item_id_of(std::string_view name) {
  for (const ItemKind kind : item_kinds) {
    const std::string prefix = prefix_of(kind);
    const std::optional<Hash> hash = name.starts_with(prefix) ? read_hash(name.substr(prefix.size())) : std::nullopt;
    if (hash) return ItemId{kind, *hash};
  }
  return std::nullopt;
}

std::size_t rival_starts_at(std::string_view body) {
  // A replay's maps are behind a `|`, so no line within it can start like this.
  return std::min(body.find("\nGridcade replay"), body.size() - 1) + 1;
}

Reference reference_to(const Item& item) { return {item.id, Revision(item.entry.text("revision"))}; }

Entry entry_of(const Reference& reference) {
  return Entry().set("id", reference.id.hash).set("revision", reference.revision.to_text());
}

std::optional<Reference> read_reference(const Entry& entry, ItemKind kind) {
  const std::optional<Hash> hash = entry.hash("id");
  return hash ? std::optional(reference_to({{kind, *hash}, entry})) : std::nullopt;
}

ItemId locate(Transaction& transaction, const Reference& copy) {
  const auto fork_of = [](ItemId id, Writer writer) { return ItemId{id.kind, Hasher().add(id.hash, writer).result()}; };
  const Writer last_writer = copy.revision.last_writer();
  ItemId id = copy.id;
  while (!holds_line_of(transaction, id, copy.revision) && transaction.get(fork_of(id, last_writer).name()))
    id = fork_of(id, last_writer);
  if (!transaction.get(id.name()) || holds_line_of(transaction, id, copy.revision)) return id;
  // A copy from another computer may have become a second game here on an earlier import.
  for (const Writer writer : copy.revision.writers() | std::views::reverse) {
    if (holds_line_of(transaction, fork_of(id, writer), copy.revision)) return fork_of(id, writer);
  }
  return fork_of(id, last_writer);
}

ItemId locate_imported(Transaction& transaction, const Item& item) {
  const Reference copy = reference_to(item);
  const ItemId usual = locate(transaction, copy);
  const std::optional<std::string> lineage = lineage_prefix(item);
  if (!lineage) return usual;
  std::optional<ItemId> ancestor;
  if (holds_line_of(transaction, usual, copy.revision)) ancestor = usual;
  for (const Named& row : transaction.list(*lineage)) {
    const ItemId id{item.id.kind, row.entry.hash("id").value_or(Hash{})};
    const std::optional<Entry> stored = transaction.get(id.name());
    if (!stored) continue;
    const Revision revision(stored->text("revision"));
    if (revision.includes(copy.revision)) return id;
    if (!ancestor && copy.revision.includes(revision)) ancestor = id;
  }
  return ancestor.value_or(usual);
}

std::optional<Item> load_item(Transaction& transaction, ItemId id) {
  std::optional<Entry> entry = transaction.get(id.name());
  std::optional<Entry> body = transaction.get(body_name(id));
  if (!entry || !body) return std::nullopt;
  entry->body = std::move(body->body);
  return Item{id, std::move(*entry)};
}

void erase_item(Transaction& transaction, ItemId id) {
  for (const std::string& name : index_names({id, transaction.get(id.name()).value_or(Entry())}))
    transaction.erase(name);
  transaction.erase(id.name());
  transaction.erase(body_name(id));
}

void put_item(Transaction& transaction, const Item& item) {
  const Entry& entry = item.entry;
  const Entry old = transaction.get(item.id.name()).value_or(Entry());
  if (const std::optional<Hash> record = entry.hash("record");
      record && entry.number("ticks") > 0 && old.number("ticks") <= 0) {
    const std::string name = "attempts/" + to_text(*record);
    transaction.put(name,
                    Entry().set("count", transaction.get(name).value_or(Entry()).number("count").value_or(0) + 1));
  }
  if (entry.has("daily") && entry.has("practice"))
    transaction.put(practised_name(entry.text("game"), entry.text("variant"), entry.text("daily")), Entry());
  if (const std::optional<Hash> map = entry.hash("progress");
      map && entry.number("result") > progress_on(transaction, *map))
    transaction.put(progress_name(*map), Entry().set("result", entry.text("result")));

  erase_item(transaction, item.id);
  Entry body;
  body.body = entry.body;
  transaction.put(item.id.name(), Entry(entry.fields()));
  transaction.put(body_name(item.id), body);
  index_item(transaction, item);
  upgrade_indexes(transaction);
}

void upgrade_indexes(Transaction& transaction) {
  constexpr int version = 1;
  if (transaction.get("indexes").value_or(Entry()).count("version") >= version || transaction.will_run_again()) return;
  bool has_items = false;
  for (const ItemKind kind : item_kinds) {
    for (const Item& item : list_items(transaction, kind)) {
      index_item(transaction, item);
      has_items = true;
    }
  }
  // An empty database stays empty, and gets the version along with its first item.
  if (has_items) transaction.put("indexes", Entry().set("version", version));
}

std::vector<Item> list_items(Transaction& transaction, ItemKind kind) {
  std::vector<Item> items;
  for (Named& each : transaction.list(prefix_of(kind))) {
    if (const std::optional<ItemId> id = item_id_of(each.name)) items.push_back({*id, std::move(each.entry)});
  }
  return newest_first(std::move(items));
}

std::vector<Item> list_best_games(Transaction& transaction) {
  std::set<Hash> best;
  std::string record;
  for (const Named& row : transaction.list("rank/")) {
    if (!record.empty() && row.name.starts_with(record)) continue;
    record = row.name.substr(0, row.name.rfind('/'));
    best.insert(row.entry.hash("id").value_or(Hash{}));
  }
  std::vector<Item> games = list_items(transaction, ItemKind::game);
  std::erase_if(games, [&](const Item& game) { return !best.contains(game.id.hash) || is_in_task(game); });
  return games;
}

std::vector<Item> list_suspended_games(Transaction& transaction, const GameKind& kind, Seed seed) {
  return newest_first(
      games_named_by(transaction, transaction.list(suspended_prefix(kind.name, std::to_underlying(seed)))));
}

std::vector<Item> list_latest_suspended_games(Transaction& transaction, const GameKind& kind, std::size_t most,
                                              const Reference& except) {
  std::vector<Item> rows;
  for (Named& row : transaction.list(format("suspended/{}/", {kind.name}))) rows.push_back({{}, std::move(row.entry)});
  rows = newest_first(std::move(rows));
  const ItemId own = locate(transaction, except);
  std::vector<Item> games;
  for (std::size_t first = 0, count = most + 1; first < rows.size() && games.size() < most;
       first += std::exchange(count, 4 * count)) {
    std::vector<Named> next;
    for (const Item& row : rows | std::views::drop(first) | std::views::take(count)) next.push_back({{}, row.entry});
    for (Item& game : games_named_by(transaction, next)) {
      if (game.id != own && game.entry.text("mode") != "test" && !is_in_task(game) && games.size() < most)
        games.push_back(std::move(game));
    }
  }
  return games;
}

std::vector<Item> list_games_in_task(Transaction& transaction, Hash task) {
  return newest_first(games_named_by(transaction, transaction.list(work_prefix(task))));
}

std::vector<Item> list_finished_daily_games(Transaction& transaction, Date date) {
  std::vector<Item> games = games_named_by(transaction, transaction.list(daily_prefix(date)));
  std::erase_if(games, [](const Item& game) { return !day_finished_by(game.entry); });
  return games;
}

BestResult best_result(Transaction& transaction, Hash record_key, std::optional<ItemId> except) {
  const std::string key = to_text(record_key);
  BestResult best{transaction.get("attempts/" + key).value_or(Entry()).number("count").value_or(0)};
  for (const Item& game : games_named_by(transaction, transaction.list(format("rank/{}/", {key}), 2))) {
    if (game.id != except) return {best.attempts, game.entry.number("result"), game.id};
  }
  return best;
}

std::string progress_name(Hash map) { return "progress/" + to_text(map); }

std::optional<std::int64_t> progress_on(Transaction& transaction, Hash map) {
  return transaction.get(progress_name(map)).value_or(Entry()).number("result");
}

bool was_practised(Transaction& transaction, const GameKind& kind, DailyGame daily) {
  return transaction.get(practised_name(kind.name, daily.series->name, to_text(daily.date))).has_value();
}

}  // namespace gridcade::store
