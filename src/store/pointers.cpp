#include "store/pointers.hpp"

namespace gridcade::store {

std::optional<Entry> find_entry(const std::vector<Named>& entries, const std::string& name) {
  const auto found = std::ranges::find(entries, name, &Named::name);
  return found == entries.end() ? std::nullopt : std::optional(found->entry);
}

std::optional<Pointed> follow_pointer(Transaction& transaction, const std::vector<Named>& remembered,
                                      const std::string& name, ItemKind kind) {
  for (const std::optional<Entry>& pointer : {find_entry(remembered, name), transaction.get(name)}) {
    if (!pointer) continue;
    const std::optional<Reference> reference = read_reference(*pointer, kind);
    if (!reference) return Pointed{*pointer, std::nullopt};
    if (auto item = load_item(transaction, locate(transaction, *reference))) return Pointed{*pointer, std::move(item)};
  }
  return std::nullopt;
}

bool is_outdated(Transaction& transaction, const Reference& copy) {
  const std::optional<Entry> stored = transaction.get(locate(transaction, copy).name());
  return !stored || !copy.revision.includes(Revision(stored->text("revision")));
}

}  // namespace gridcade::store
