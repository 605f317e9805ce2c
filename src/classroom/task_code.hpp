// A task as characters to type. Four hold its hand-out's number if it has one, nine the task, and three check them.
#pragma once

#include "classroom/task.hpp"

namespace gridcade::classroom {

/// A code has room for the seeds below this.
inline constexpr int seeds_with_a_code = 10'000;

/// Nothing unless the task is a deal, or built-in maps that follow one another. A code has no title.
std::optional<std::string> code_of(const Task& task, std::span<const GameKind* const> kinds);

/// In groups of four.
std::string spaced_code(std::string_view code);

/// In either case, with or without spaces and dashes. Any one, two or three wrong characters are noticed.
std::expected<Task, std::string> read_code(std::string_view typed, std::span<const GameKind* const> kinds);

std::string code_of(const ExerciseTask& task);
/// Nothing for any other code.
std::optional<ExerciseTask> read_exercise_code(std::string_view typed);

}  // namespace gridcade::classroom
