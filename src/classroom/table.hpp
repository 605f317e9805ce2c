// What follows from the rows of one hand-out together.
#pragma once

#include "classroom/row.hpp"
#include "classroom/task.hpp"

namespace gridcade::classroom {

/// Whether its games start as the task's do, and it names no other hand-out.
bool is_for(const Task& task, const Row& row);

/// Marks the rows that are for another task than the expected one, if there is one, and those that are the same game.
void compare_rows(std::span<Row> rows, const std::optional<Task>& expected);

/// How often something was got wrong.
template <class What>
struct Difficulty {
  What what;
  int wrong = 0;
  int tried = 0;
};

// The most mistakes come first.
std::vector<Difficulty<Fact>> hardest_facts(std::span<const Row* const> rows);
/// By an operator's sign, or else by a puzzle's number in its task. Those with no mistake are left out.
std::vector<Difficulty<std::string>> hardest_parts(std::span<const Row* const> rows);
/// The facts to practise next. Too few would only be learnt as a list, so the least known of the others are added.
std::vector<Fact> facts_to_practise(std::span<const Difficulty<Fact>> hardest);

}  // namespace gridcade::classroom
