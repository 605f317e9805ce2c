// The one way in which anything enters the database. It never replaces what is newer, and doing it twice changes
// nothing.
#pragma once

#include "store/transaction.hpp"

namespace gridcade::store {

enum class Source : std::uint8_t {
  /// This tab, just now.
  tab,
  /// A tab that closed before it could write this.
  journal,
  /// Local storage, where the first release kept its entries.
  version_1,
  /// An export, whose games an `Importer` has verified.
  file,
};

struct Change {
  Named named;
  Source source = Source::tab;
};

/// An entry that, merged under some name, deletes what has that name.
Entry deletion();

void merge(Transaction& transaction, const Change& change);

}  // namespace gridcade::store
