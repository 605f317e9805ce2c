// Commands as text: `TICK COMMAND`, one a line.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <functional>

#include "core/command_list.hpp"
#include "formats/findings.hpp"

namespace gridcade {

/// The verbs that a game understands.
using Vocabulary = std::span<const Verb* const>;

/// One line, whose tick must not lie before `earliest`.
std::optional<TimedCommand> read_command(const Line& line, Vocabulary verbs, Tick earliest, Findings& findings);

/// A command without its tick, or nothing for a blank line. The error is the cause.
std::expected<std::optional<Command>, std::string> read_bare_command(std::string_view text, Vocabulary verbs);

/// Without a tick.
std::string to_text(const Command& command);
void append_command(const TimedCommand& timed, std::string& text);

/// Hears each command in turn, and says what the game has against it, if anything.
using Referee = std::function<std::optional<std::string>(const TimedCommand&)>;

/// A file of commands. A line that starts with `#` is a comment.
Reading<CommandList> read_commands(std::string_view file, Vocabulary verbs, const Referee& referee = {});

}  // namespace gridcade
