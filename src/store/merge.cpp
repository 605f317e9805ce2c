#include "store/merge.hpp"

#include "store/history.hpp"
#include "store/items.hpp"

namespace gridcade::store {
namespace {

/// Two copies of one revision were written alike, so if they differ, one is damaged. A map's id shows which.
bool repairs(Transaction& transaction, const Item& imported) {
  const bool is_intact = imported.id.kind == ItemKind::game || imported.id == map_id(imported.entry.body);
  if (!is_intact) return false;
  const std::optional<Item> stored = load_item(transaction, imported.id);
  return !stored || stored->entry.body != imported.entry.body;
}

void merge_item(Transaction& transaction, Item item, Source source) {
  const Reference copy = reference_to(item);
  const bool is_imported = source == Source::file;
  item.id = is_imported ? locate_imported(transaction, item) : locate(transaction, copy);
  const std::optional<Entry> stored = transaction.get(item.id.name());
  const Revision revision(stored.value_or(Entry()).text("revision"));
  if (!stored || !revision.includes(copy.revision) ||
      (is_imported && revision == copy.revision && repairs(transaction, item)))
    put_item(transaction, item);
}

bool replaces(const Change& change, const Entry& stored) {
  const auto& [name, entry] = change.named;
  if (name.starts_with("attempts/")) return entry.number("count") > stored.number("count");
  if (name.starts_with("progress/")) return entry.number("result") > stored.number("result");
  // A tab may save late, once its storage works again.
  if (name.starts_with("studied/")) return entry.text("day") > stored.text("day");
  if (name.starts_with("effort/")) return is_later_effort(entry, stored);
  switch (change.source) {
    case Source::tab:
      return true;
    case Source::journal:
      return entry.number("time") >= stored.number("time");
    case Source::version_1:
    case Source::file:
      return false;
  }
  std::unreachable();
}

}  // namespace

Entry deletion() { return Entry().set("deleted", 1); }

void merge(Transaction& transaction, const Change& change) {
  const auto& [name, entry] = change.named;
  const std::optional<ItemId> item = item_id_of(name);
  if (entry.has("deleted")) {
    if (change.source == Source::file) return;
    if (item) {
      erase_item(transaction, *item);
    } else {
      transaction.erase(name);
    }
  } else if (item) {
    merge_item(transaction, {*item, entry}, change.source);
  } else if (const std::optional<Entry> stored = transaction.get(name); !stored || replaces(change, *stored)) {
    transaction.put(name, entry);
  }
}

}  // namespace gridcade::store
