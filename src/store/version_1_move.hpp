// Moves the first release's entries, the originals, from local storage into the database.
//
// No transaction spans both. So the one that writes the entries also writes a receipt for their originals, and only
// then are those removed. An original that outlasts an interruption is in the receipt, and is not moved again.
#pragma once

#include <span>

#include "catalog/game_kind.hpp"
#include "store/transaction.hpp"

namespace gridcade::store {

class Version1Move {
 public:
  Version1Move(WebStorage& local_storage, std::span<const GameKind* const> kinds);

  /// Returns whether there is an original that cannot be read, and that no earlier move has met.
  bool write(Transaction& transaction) const;
  /// For when `write` has been committed. What cannot be read stays.
  void remove_originals() const;
  /// For an item that the player deletes while the database refuses the move.
  void remove_originals_of(const std::string& item_name) const;

 private:
  struct Original {
    std::string key;
    std::string value;
    bool is_readable = false;
    std::vector<Named> converted = {};
  };

  /// Another tab may have moved or erased it since it was read.
  [[nodiscard]] bool is_in_place(const Original& original) const;

  WebStorage* local_storage_;
  std::vector<Original> originals_;
};

}  // namespace gridcade::store
