// What the tool and the page know about a game: one row of a table, which joins its rules to its formats.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "core/any_state.hpp"
#include "core/message.hpp"
#include "core/setup.hpp"
#include "formats/commands.hpp"

namespace gridcade {

enum class BotKind : std::uint8_t { random, smart };

/// Asked on every tick for that tick's command.
using Bot = std::function<std::optional<Command>(const AnyState&)>;

/// Makes a `Bot` of one that knows its game's state.
template <GameState S, class TypedBot>
Bot bot_for(TypedBot bot) {
  return [bot = std::move(bot)](const AnyState& state) mutable { return bot(state.as<S>()); };
}

struct GameKind {
  std::string_view name;
  Vocabulary verbs;
  std::span<const Option* const> options;
  /// What it is played on unless the user brings a file.
  std::span<const std::string_view> built_in_files;
  /// The state at tick 0. The setup must have at least one file.
  Reading<AnyState> (*start)(const Setup& setup);
};

/// Apart from `GameKind`, so that the page does not carry the bots.
struct CatalogEntry {
  const GameKind* kind;
  Bot (*make_bot)(BotKind kind, Seed seed);
};

std::span<const CatalogEntry> catalog();

/// Seed 0, the usual options and the built-in files.
Setup default_setup(const GameKind& kind);

}  // namespace gridcade
