#include "app/records.hpp"

#include <algorithm>

namespace gridcade::app {

Hash record_key(const GameKind& kind, const Setup& setup) {
  Hasher hasher;
  hasher.add(kind.name);
  for (const std::string_view file : setup.files) hasher.add(file);
  // An option at its usual value leaves no trace, so that adding one later keeps the old keys.
  for (const Option* option : kind.options) {
    if (setup.value_of(*option) != option->fallback) hasher.add(option->name, setup.value_of(*option));
  }
  return hasher.result();
}

Record Records::of(Hash key) const {
  const auto found = std::ranges::find(entries_, key, &Entry::key);
  return found == entries_.end() ? Record{} : found->record;
}

Record& Records::entry(Hash key) {
  const auto found = std::ranges::find(entries_, key, &Entry::key);
  return found == entries_.end() ? entries_.emplace_back(Entry{key, {}}).record : found->record;
}

void Records::count_attempt(Hash key) { ++entry(key).attempts; }

bool Records::offer(Hash key, std::int64_t result) {
  Record& record = entry(key);
  if (record.best >= result) return false;
  record.best = result;
  return true;
}

}  // namespace gridcade::app
