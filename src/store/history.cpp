#include "store/history.hpp"

#include <algorithm>

#include "store/revision.hpp"

namespace gridcade::store {
namespace {

constexpr std::string_view finished_prefix = "finished/";

std::string effort_prefix(Hash task) { return format("effort/{}/", {to_text(task)}); }

/// A game's id may differ from browser to browser, so its effort is kept by writer, which does not.
void add_effort(Transaction& transaction, Hash task, const Entry& game) {
  Entry effort;
  for (const char* field : {"revision", "name", "part", "hints", "undos", "ticks"}) effort.set(field, game.text(field));
  const Writer writer = Revision(game.text("revision")).last_writer();
  const std::string name = effort_prefix(task) + std::to_string(std::to_underlying(writer));
  if (const std::optional<Entry> stored = transaction.get(name); !stored || is_later_effort(effort, *stored))
    transaction.put(name, effort);
}

}  // namespace

std::optional<Date> day_finished_by(const Entry& game) {
  const auto date = read_date(game.text("daily"));
  if (!date || !game.number("result") || game.has("suspended")) return std::nullopt;
  const std::optional<std::int64_t> time = game.number("time");
  return time && utc_date(*time) < *date ? std::nullopt : std::optional(*date);
}

std::set<Date> finished_days(Transaction& transaction) {
  std::set<Date> days;
  for (const Named& row : transaction.list(std::string(finished_prefix))) {
    if (const auto date = read_date(row.name.substr(finished_prefix.size()))) days.insert(*date);
  }
  return days;
}

int streak_of(const std::set<Date>& days, std::int64_t now_ms) {
  const int first = days.contains(days_before(now_ms, 0)) ? 0 : 1;
  int day = first;
  while (days.contains(days_before(now_ms, day))) ++day;
  return day - first;
}

Label::Effort effort_in_task(Transaction& transaction, Hash task, std::string_view name, int part) {
  const std::vector<Named> rows = transaction.list(effort_prefix(task));
  Label::Effort sum;
  for (const Named& row : rows) {
    const Entry& effort = row.entry;
    if (effort.text("name") != name || effort.count("part") != part) continue;
    // Where another writer went on with the game, that one's counts include these.
    if (std::ranges::any_of(rows, [&](const Named& other) { return is_later_effort(other.entry, effort); })) continue;
    constexpr int most = 100'000'000;  // as `Entry::count`, so that no sum overflows
    sum.hints = std::min(sum.hints + effort.count("hints"), most);
    sum.undos = std::min(sum.undos + effort.count("undos"), most);
    sum.attempts += effort.count("ticks") > 0 ? 1 : 0;
  }
  return sum;
}

void add_to_history(Transaction& transaction, const Entry& game) {
  if (const std::optional<Date> day = day_finished_by(game))
    transaction.put(format("{}{}", {finished_prefix, to_text(*day)}), Entry());
  if (const std::optional<Hash> task = game.hash("task")) add_effort(transaction, *task, game);
}

bool is_later_effort(const Entry& effort, const Entry& stored) {
  const Revision later(effort.text("revision"));
  const Revision earlier(stored.text("revision"));
  return later.includes(earlier) && !earlier.includes(later);
}

}  // namespace gridcade::store
