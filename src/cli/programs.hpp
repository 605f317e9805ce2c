// Plays a match whose programs are child processes.
#pragma once

#include "agent/match.hpp"

namespace gridcade::cli {

/// The shell command of each player that is a program.
using ProgramCommands = std::array<std::optional<std::string>, 2>;

enum class Ending : std::uint8_t { played, interrupted };

/// `before_tick` says whether to go on.
Ending play_match(
    agent::Match& match, const ProgramCommands& commands, agent::Timeouts timeouts,
    const std::function<bool()>& before_tick = [] { return true; });

}  // namespace gridcade::cli
