// The first release's stored data, turned into today's entries. That release keeps it in local storage, which an
// older copy of the page may still be using, so it is read and left in place.
#pragma once

#include <span>

#include "catalog/game_kind.hpp"
#include "store/database.hpp"
#include "store/entry.hpp"

namespace gridcade::store {

inline constexpr std::string_view version_1_prefix = "gridcade/";

class Version1Upgrade {
 public:
  explicit Version1Upgrade(std::span<const GameKind* const> kinds) : kinds_(kinds) {}

  /// A race's rival is an entry of its own, so all entries come here before any is converted.
  void note_rival(const Named& old);
  /// The same entry always gives the same names, so that merging it again adds nothing.
  [[nodiscard]] std::vector<Named> convert(const Named& old) const;

 private:
  [[nodiscard]] std::vector<Named> convert_game(const Named& old) const;

  std::span<const GameKind* const> kinds_;
  std::vector<Named> rivals_;
};

struct Version1Entries {
  std::vector<Named> entries;
  bool has_unreadable = false;
};
Version1Entries read_version_1(WebStorage& local_storage, std::span<const GameKind* const> kinds);

/// Changes whenever an entry does, and is 0 where there are none.
Hash digest_of_version_1(WebStorage& local_storage);

}  // namespace gridcade::store
