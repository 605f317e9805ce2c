// What a player can tell a game. Keys, bots and files all come down to these.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "core/direction.hpp"
#include "core/time.hpp"

namespace gridcade {

/// A word of a game's language, or two with a space between them. Each is one constant, and is told from the others by
/// its address.
struct Verb {
  std::string_view name;
  /// The whole numbers that follow it, by the names that messages use.
  std::span<const std::string_view> parameters = {};
  /// The reader refuses a number that is further from 0.
  std::int32_t largest_argument = 32'767;
};

struct Command {
  const Verb* verb = nullptr;
  std::array<std::int32_t, 4> arguments = {};

  bool operator==(const Command&) const = default;
};

/// The commands of one tick, in the order in which they apply.
using Commands = std::span<const Command>;

/// The command must outlive the result.
constexpr Commands commands_of(const std::optional<Command>& command) {
  return command ? Commands(&*command, 1) : Commands();
}

/// A command that applies in the step from state `tick` to the next.
struct TimedCommand {
  Tick tick = 0;
  Command command;

  bool operator==(const TimedCommand&) const = default;
};

inline constexpr std::array<Verb, 4> steering_verbs{{{"up"}, {"left"}, {"down"}, {"right"}}};

constexpr Command steer(Direction way) { return {&steering_verbs[std::to_underlying(way)]}; }

constexpr std::optional<Direction> direction_of(const Command& command) {
  for (const Direction way : all_directions) {
    if (command.verb == steer(way).verb) return way;
  }
  return std::nullopt;
}

}  // namespace gridcade
