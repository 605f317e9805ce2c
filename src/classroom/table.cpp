#include "classroom/table.hpp"

#include <map>

#include "core/sorting.hpp"
#include "core/utf8.hpp"

namespace gridcade::classroom {
namespace {

void mark_other_tasks(std::span<Row> rows, const Task& task) {
  std::vector<Hash> starts;
  for (Row& row : rows) {
    if (row.verdict != Verdict::verified && row.verdict != Verdict::log) continue;
    if (task.has_own_deals) starts.clear();
    while (starts.size() < task.parts.size())
      starts.push_back(start_key(new_recording(*task.kind, task.setup_for(starts.size(), row.label.name))));
    if (!std::ranges::equal(row.parts, starts, {}, &Row::Part::start)) row.verdict = Verdict::other_task;
  }
}

/// A replay with no name is known by its file.
const std::string& owner_of(const Row& row) { return row.label.name.empty() ? row.file : row.label.name; }

void mark_same_games(std::span<Row> rows) {
  std::map<Hash, std::vector<Row*>> by_moves;
  for (Row& row : rows) {
    if (!row.moves) continue;
    std::vector<Row*>& earlier = by_moves[*row.moves];
    row.is_repeated = std::ranges::any_of(earlier, [&](const Row* other) { return owner_of(*other) == owner_of(row); });
    if (row.is_repeated) {
      row.same_as = owner_of(row);
      continue;
    }
    // Whoever solves a puzzle makes the same moves, so there it says nothing.
    if (!earlier.empty() && !row.solved()) {
      row.same_as = owner_of(*earlier.front());
      earlier.front()->same_as = owner_of(earlier.size() > 1 ? *earlier[1] : row);
    }
    earlier.push_back(&row);
  }
}

bool counts(const Row& row) { return row.verdict == Verdict::verified && !row.is_repeated; }

std::vector<Difficulty> hardest_first(const std::vector<Difficulty>& all) {
  std::vector<SortKey> shares;
  shares.reserve(all.size());
  for (const Difficulty& each : all) shares.push_back({each.wrong * 100'000 / std::max<std::int64_t>(each.tried, 1)});
  std::vector<Difficulty> sorted;
  for (const std::size_t index : sorted_order(shares, /*is_descending=*/true)) {
    if (all[index].wrong > 0) sorted.push_back(all[index]);
  }
  return sorted;
}

}  // namespace

void compare_rows(std::span<Row> rows, const std::optional<Task>& expected) {
  if (expected) mark_other_tasks(rows, *expected);
  mark_same_games(rows);
}

std::vector<Difficulty> hardest_operators(std::span<const Row> rows) {
  // By `Operation`.
  std::vector<Difficulty> signs{{"+"}, {"−"}, {translate("×")}, {translate("÷")}};
  for (const Row& row : rows) {
    if (!counts(row) || !row.answers) continue;
    for (std::size_t sign = 0; const auto [right, wrong] : *row.answers) {
      signs[sign].wrong += wrong;
      signs[sign++].tried += std::int64_t{right} + wrong;
    }
  }
  return hardest_first(signs);
}

std::vector<Difficulty> hardest_puzzles(std::span<const Row> rows) {
  std::vector<Difficulty> puzzles;
  std::map<Hash, std::size_t> places;
  for (const Row& row : rows) {
    for (int number = 0; const Row::Part& part : row.parts) {
      ++number;
      if (!counts(row) || !part.is_solved) continue;
      const auto [place, is_new] = places.try_emplace(part.start, puzzles.size());
      if (is_new) puzzles.push_back({translate("Puzzle {0}", {number})});
      puzzles[place->second].wrong += *part.is_solved ? 0 : 1;
      ++puzzles[place->second].tried;
    }
  }
  return hardest_first(puzzles);
}

std::vector<std::size_t> sorted_order(std::span<const SortKey> keys, bool is_descending) {
  std::vector<std::size_t> order(keys.size());
  for (std::size_t index = 0; index < order.size(); ++index) order[index] = index;
  const auto is_empty = [](const SortKey& key) { return !key.number && key.text.empty(); };
  sort_by(order, std::identity(), [&](std::size_t one, std::size_t other) {
    if (is_empty(keys[one]) != is_empty(keys[other])) return is_empty(keys[other]);
    const auto comparison =
        std::tie(keys[one].number, keys[one].text) <=> std::tie(keys[other].number, keys[other].text);
    return std::is_eq(comparison) ? one < other : std::is_gt(comparison) == is_descending;
  });
  return order;
}

std::string alphabetical_key(std::string_view name) {
  constexpr std::u32string_view accented = U"áäďéěíĺľňóôöŕťúůüýÁÄĎÉĚÍĹĽŇÓÔÖŔŤÚŮÜÝ";
  constexpr std::string_view plain = "aadeeillnooortuuuy";
  // These are letters of their own, each after its plain one, and so is ch, after h.
  constexpr std::u32string_view hooked = U"čřšžČŘŠŽ";
  constexpr std::string_view unhooked = "crsz";
  std::string key;
  while (!name.empty()) {
    const char32_t letter = to_lower(take_character(name).value_or(replacement_character));
    if (accented.contains(letter)) {
      key += plain[accented.find(letter) % plain.size()];
    } else if (hooked.contains(letter)) {
      key += {unhooked[hooked.find(letter) % unhooked.size()], '~'};
    } else if (letter == U'h' && key.ends_with('c')) {
      key.replace(key.size() - 1, 1, "h~");
    } else {
      append_utf8(key, letter);
    }
  }
  return key;
}

}  // namespace gridcade::classroom
