// The entries that say which game or draft was open last, and what has become of it.
#pragma once

#include "store/items.hpp"

namespace gridcade::store {

struct Pointed {
  Entry pointer;
  /// Nothing for a game that is stored in its pointer.
  std::optional<Item> item;
};

std::optional<Entry> find_entry(const std::vector<Named>& entries, const std::string& name);
/// The first of the tab's and the database's pointers that leads to something.
std::optional<Pointed> follow_pointer(Transaction& transaction, const std::vector<Named>& remembered,
                                      const std::string& name, ItemKind kind);
/// Whether a copy has been deleted, or played on elsewhere.
bool is_outdated(Transaction& transaction, const Reference& copy);

}  // namespace gridcade::store
