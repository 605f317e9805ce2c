// The first release's stored data, turned into today's entries.
#pragma once

#include <span>

#include "catalog/game_kind.hpp"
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

/// Reads a value of local storage. It gives nothing if that is damaged, or from another version.
std::optional<Entry> unwrap_version_1(std::string_view value);

}  // namespace gridcade::store
