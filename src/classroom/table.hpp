// What follows from a class's rows together.
#pragma once

#include "classroom/row.hpp"
#include "classroom/task.hpp"

namespace gridcade::classroom {

/// Marks the rows that are for another task than the expected one, if there is one, and those that are the same game.
void compare_rows(std::span<Row> rows, const std::optional<Task>& expected);

/// How often the class has got one thing wrong.
struct Difficulty {
  /// An operator's sign, or a puzzle's number in its task.
  std::string what;
  std::int64_t wrong = 0;
  std::int64_t tried = 0;
};

// These count the verified rows, a repeated one only once. The largest share of mistakes comes first.
std::vector<Difficulty> hardest_operators(std::span<const Row> rows);
std::vector<Difficulty> hardest_puzzles(std::span<const Row> rows);

struct SortKey {
  std::optional<std::int64_t> number = std::nullopt;
  std::string text = {};
};
/// The keys' places, by their numbers and then by their texts. Equal ones keep their order, and empty ones come last.
std::vector<std::size_t> sorted_order(std::span<const SortKey> keys, bool is_descending);

/// For sorting names: in lower case, and with Czech and Slovak letters where those alphabets have them.
std::string alphabetical_key(std::string_view name);

}  // namespace gridcade::classroom
