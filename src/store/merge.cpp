#include "store/merge.hpp"

#include "store/items.hpp"

namespace gridcade::store {
namespace {

void merge_item(Transaction& transaction, Item item) {
  const Reference copy = reference_to(item);
  item.id = locate(transaction, copy);
  const std::optional<Entry> stored = transaction.get(item.id.name());
  if (!stored || !Revision(stored->text("revision")).includes(copy.revision)) put_item(transaction, item);
}

bool replaces(const Change& change, const Entry& stored) {
  const auto& [name, entry] = change.named;
  if (name.starts_with("attempts/")) return entry.number("count") > stored.number("count");
  if (name.starts_with("progress/")) return entry.number("result") > stored.number("result");
  switch (change.source) {
    case Source::tab:
    case Source::version_1:
      return true;
    case Source::journal:
      return entry.number("time") >= stored.number("time");
    case Source::file:
      return false;
  }
  std::unreachable();
}

/// Version 1 has no revisions, so a game that an older page plays on arrives as a new game. Its earlier copy goes,
/// unless that has been played on here.
void erase_earlier_copy(Transaction& transaction, const Entry& old_pointer, const Entry& new_pointer) {
  const auto game_at = [&](const Entry& pointer) {
    return read_reference(pointer, ItemKind::game).and_then([&](const Reference& reference) {
      return load_item(transaction, reference.id);
    });
  };
  const std::optional<Item> earlier = game_at(old_pointer);
  const std::optional<Item> later = game_at(new_pointer);
  if (!earlier || !later || earlier->id == later->id || earlier->entry.text("revision") != old_pointer.text("revision"))
    return;
  const std::string_view replay = earlier->entry.body;
  if (later->entry.body.starts_with(replay.substr(0, replay.find("\nend ")))) erase_item(transaction, earlier->id);
}

/// Local storage keeps what was merged from it, so a note of each entry keeps a deleted one from coming back.
bool note_if_new(Transaction& transaction, const Named& named) {
  const std::string name = "merged/" + named.name;
  const std::optional<Entry> old = transaction.get(name);
  if (item_id_of(named.name)) {
    const std::string revision = named.entry.text("revision");
    if (old && Revision(old->text("revision")).includes(Revision(revision))) return false;
    transaction.put(name, Entry().set("revision", revision));
  } else {
    if (old && old->fields() == named.entry.fields()) return false;
    if (old) erase_earlier_copy(transaction, *old, named.entry);
    transaction.put(name, Entry(named.entry.fields()));
  }
  return true;
}

}  // namespace

Entry deletion() { return Entry().set("deleted", 1); }

void merge(Transaction& transaction, const Change& change) {
  const auto& [name, entry] = change.named;
  if (change.source == Source::version_1 && !note_if_new(transaction, change.named)) return;
  const std::optional<ItemId> item = item_id_of(name);
  if (entry.has("deleted")) {
    if (change.source == Source::file) return;
    item ? erase_item(transaction, *item) : transaction.erase(name);
  } else if (item) {
    merge_item(transaction, {*item, entry});
  } else if (const std::optional<Entry> stored = transaction.get(name); !stored || replaces(change, *stored)) {
    transaction.put(name, entry);
  }
}

}  // namespace gridcade::store
