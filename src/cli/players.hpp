// Who gives the commands in `gridcade run`: a file, bots, or another program.
#pragma once

#include <chrono>
#include <memory>

#include "catalog/catalog.hpp"

namespace gridcade::cli {

/// For one game.
class Player {
 public:
  virtual ~Player() = default;
  /// Adds the commands of this tick. An error is the cause why the game cannot go on.
  virtual std::expected<void, std::string> decide(const AnyState& now, std::vector<Command>& commands) = 0;
  /// The game has stopped with no error.
  virtual void finish() {}
};

/// The script must outlive it.
std::unique_ptr<Player> script_player(const CommandList& script);
std::unique_ptr<Player> bot_player(Bot bot);
/// The first player, by the protocol in docs/agents.md.
std::unique_ptr<Player> program_player(const CatalogEntry& game, const AnyState& start, const std::string& command,
                                       std::chrono::milliseconds timeout);

}  // namespace gridcade::cli
