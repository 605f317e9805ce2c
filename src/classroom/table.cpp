#include "classroom/table.hpp"

#include <algorithm>
#include "core/sorting.hpp"
#include "replay/names.hpp"

namespace gridcade::classroom {
namespace {

/// A replay with no name is known by its file.
const std::string& owner_of(const Row& row) {
  const std::string& name = row.pupil.empty() ? row.label.name : row.pupil;
  return name.empty() ? row.file : name;
}

void compare_with_earlier(Row& row, std::span<Row> earlier) {
  Row* copied = nullptr;
  for (Row& other : earlier) {
    if (other.moves != row.moves) continue;
    if (copied == nullptr) copied = &other;
    if (name_key(owner_of(other)) != name_key(owner_of(row))) continue;
    row.is_repeated = true;
    row.same_as = owner_of(row);
    return;
  }
  if (copied == nullptr || row.has_obvious_moves) return;
  row.same_as = owner_of(*copied);
  if (copied->same_as.empty()) copied->same_as = owner_of(row);
}

template <class What>
void add_tries(std::vector<Difficulty<What>>& all, const What& what, int wrong, int tried) {
  const auto found = std::ranges::find(all, what, &Difficulty<What>::what);
  Difficulty<What>& its = found != all.end() ? *found : all.emplace_back(what);
  its.wrong += wrong;
  its.tried += tried;
}

constexpr auto most_mistakes_first = [](const auto& each) { return std::pair(-each.wrong, each.tried); };

}  // namespace

bool is_for(const Task& task, const Row& row) {
  if (row.parts.size() != task.parts.size() ||
      (row.label.handout != 0 && task.handout != 0 && row.label.handout != task.handout))
    return false;
  for (std::size_t part = 0; part < row.parts.size(); ++part) {
    if (row.parts[part].start != start_key(new_recording(*task.kind, task.setup_for(part, row.dealt_name()))))
      return false;
  }
  return true;
}

void compare_rows(std::span<Row> rows, const std::optional<Task>& expected) {
  for (std::size_t index = 0; Row& row : rows) {
    const bool is_sound = row.verdict == Verdict::verified || row.verdict == Verdict::log;
    if (is_sound && expected && !is_for(*expected, row)) row.verdict = Verdict::other_task;
    if (row.moves) compare_with_earlier(row, rows.first(index));
    ++index;
  }
}

std::vector<Difficulty<Fact>> hardest_facts(std::span<const Row* const> rows) {
  std::vector<Difficulty<Fact>> facts;
  for (const Row* row : rows) {
    for (const AnsweredFact& each : row->facts) add_tries(facts, each.fact, each.is_right() ? 0 : 1, 1);
  }
  sort_by(facts, most_mistakes_first);
  return facts;
}

std::vector<Difficulty<std::string>> hardest_parts(std::span<const Row* const> rows) {
  std::vector<Difficulty<std::string>> parts;
  for (const Row* row : rows) {
    for (int sign = 0; const auto [right, wrong] : row->answers.value_or(AnswerCounts{}))
      add_tries(parts, sign_of(static_cast<Operation>(sign++)), wrong, right + wrong);
    for (int number = 0; const Row::Part& part : row->parts) {
      ++number;
      if (part.is_solved && part.is_tried)
        add_tries(parts, translate("Puzzle {0}", {number}), *part.is_solved ? 0 : 1, 1);
    }
  }
  sort_by(parts, most_mistakes_first);
  while (!parts.empty() && parts.back().wrong == 0) parts.pop_back();
  return parts;
}

std::vector<Fact> facts_to_practise(std::span<const Difficulty<Fact>> hardest) {
  constexpr std::size_t fewest = 6;
  constexpr std::size_t most = 10;
  std::vector<Fact> facts;
  for (const Difficulty<Fact>& each : hardest) {
    if (facts.size() < (each.wrong > 0 ? most : fewest)) facts.push_back(each.what);
  }
  return facts;
}

}  // namespace gridcade::classroom
