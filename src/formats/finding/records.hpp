// Finds the files that the program itself has written, and commands, in what surrounds them.
#pragma once

#include "formats/commands.hpp"

namespace gridcade {

enum class Record : std::uint8_t { replay, position_log, task, export_file };

/// Of a text with nothing before its content.
std::optional<Record> record_in(std::string_view text);

/// A text that has none only loses its quoting and its fences.
Reading<std::string> find_record(std::string text);

/// Besides the usual surroundings, it takes off a spreadsheet's header, row numbers and quotation marks.
Reading<std::string> find_commands(std::string text, Vocabulary verbs);

}  // namespace gridcade
