#include "store/version_1_move.hpp"

#include <algorithm>

#include "core/sorting.hpp"
#include "store/items.hpp"
#include "store/merge.hpp"
#include "store/version_1.hpp"

namespace gridcade::store {
namespace {

constexpr const char* receipt_name = "moved";
/// The second release copied the originals and left them in place, with a note `merged/NAME` of each copy.
constexpr const char* notes_prefix = "merged";

/// Beside an entry that it cannot read, version 1 uses the same key with a `+` added.
std::string name_in_version_1(const std::string& key) {
  return key.substr(0, key.find('+')).substr(version_1_prefix.size());
}

/// What a note covers is in the database already, or else the player has deleted it.
void merge_unless_noted(Transaction& transaction, const Named& named) {
  const std::optional<Entry> note = transaction.get(format("{}/{}", {notes_prefix, named.name}));
  if (note && item_id_of(named.name)) {
    if (Revision(note->text("revision")).includes(Revision(named.entry.text("revision")))) return;
  } else if (note) {
    if (note->fields() == named.entry.fields()) return;
    // The original has changed since it was copied. If the copy has not, the original is the newer.
    if (transaction.get(named.name).value_or(Entry()).fields() == note->fields()) transaction.erase(named.name);
  }
  merge(transaction, {named, Source::version_1});
}

}  // namespace

Version1Move::Version1Move(WebStorage& local_storage, std::span<const GameKind* const> kinds)
    : local_storage_(&local_storage) {
  // In reverse order, attempts come after the games, which count as attempts too, and `KEY+` comes before `KEY`.
  std::vector<std::string> keys = local_storage.keys();
  sort_by(keys, std::identity(), std::greater());
  Version1Upgrade upgrade(kinds);
  for (const std::string& key : keys) {
    if (!key.starts_with(version_1_prefix)) continue;
    originals_.push_back({key, local_storage.get(key).value_or("")});
    if (const std::optional<Entry> entry = unwrap_version_1(originals_.back().value))
      upgrade.note_rival({name_in_version_1(key), *entry});
  }
  for (Original& original : originals_) {
    const std::optional<Entry> entry = unwrap_version_1(original.value);
    original.is_readable = entry.has_value();
    if (entry) original.converted = upgrade.convert({name_in_version_1(original.key), *entry});
  }
}

bool Version1Move::write(Transaction& transaction) const {
  const Entry old_receipt = transaction.get(receipt_name).value_or(Entry());
  Entry receipt;
  bool has_skipped = false;
  for (const Original& original : originals_) {
    if (!is_in_place(original)) continue;
    const std::string line =
        to_text(Hasher().add(std::string_view(original.key), std::string_view(original.value)).result()) + '\n';
    receipt.body += line;
    if (old_receipt.body.contains(line)) continue;
    has_skipped = has_skipped || !original.is_readable;
    for (const Named& named : original.converted) merge_unless_noted(transaction, named);
  }
  for (const Named& note : transaction.list(notes_prefix)) transaction.erase(note.name);
  // A browser writes local storage to its disk some seconds late, so the receipt stays until the next start.
  if (receipt.body != old_receipt.body) {
    if (receipt.body.empty()) {
      transaction.erase(receipt_name);
    } else {
      transaction.put(receipt_name, receipt);
    }
  }
  return has_skipped;
}

void Version1Move::remove_originals() const {
  for (const Original& original : originals_) {
    if (original.is_readable && is_in_place(original)) local_storage_->remove(original.key);
  }
}

void Version1Move::remove_originals_of(const std::string& item_name) const {
  for (const Original& original : originals_) {
    const bool holds_item = std::ranges::contains(original.converted, item_name, &Named::name);
    if (holds_item && is_in_place(original)) local_storage_->remove(original.key);
  }
}

bool Version1Move::is_in_place(const Original& original) const {
  return local_storage_->get(original.key) == original.value;
}

}  // namespace gridcade::store
