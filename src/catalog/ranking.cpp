#include "catalog/ranking.hpp"

namespace gridcade {

Hash map_hash_of(const Setup& setup) {
  Hasher hasher;
  for (const std::string_view file : setup.files) hasher.add(file);
  return hasher.result();
}

Hash record_key(const GameKind& kind, const Setup& setup) {
  Hasher hasher;
  hasher.add(kind.name, map_hash_of(setup));
  // What is at its usual value leaves no trace, so that adding an option or a version later keeps the old keys.
  for (const Option* option : kind.options) {
    if (setup.value_of(*option) != option->fallback) hasher.add(option->name, setup.value_of(*option));
  }
  if (setup.rules_version != 1) hasher.add(setup.rules_version);
  return is_ranked_by_seed(kind, setup) ? record_key_for_seed(hasher.result(), setup.seed) : hasher.result();
}

bool is_ranked_by_seed(const GameKind& kind, const Setup& setup) {
  return setup.files.empty() && (kind.depth != nullptr || daily_date_of(kind, setup));
}

}  // namespace gridcade
