// The flags that choose a game's seed and options.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "catalog/game_kind.hpp"

namespace gridcade::cli {

/// As typed.
struct GameFlags {
  std::string seed = "0";
  std::optional<std::string> daily;
  bool endless = false;
  /// By name. Not every game has every option.
  std::map<std::string, std::string, std::less<>> options;
};

/// The error is one of usage.
std::expected<Setup, std::string> setup_from_flags(const GameKind& kind, const GameFlags& flags);

}  // namespace gridcade::cli
