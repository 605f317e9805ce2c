// Reads the part of a replay that comes before the commands.
#pragma once

#include <optional>
#include <span>

#include "formats/findings.hpp"
#include "replay/recording.hpp"

namespace gridcade {

/// Whether a line is the first of a replay, of any version.
bool opens_replay(const Line& line);

/// Of the first replay in a text, however damaged the rest is.
Label label_in(std::string_view text);

/// The game at tick 0. It leaves the reader after the line `play`.
std::optional<Recording> read_heading(LineReader& reader, std::span<const GameKind* const> kinds, Findings& findings);

}  // namespace gridcade
