// Which games compete with each other for a record.
#pragma once

#include "catalog/daily.hpp"

namespace gridcade {

/// The same for the same maps, whatever the seed and the options.
Hash map_hash_of(const Setup& setup);

/// Games compete if they have the same key: the same rules, maps and options. The files must be in their clean form.
Hash record_key(const GameKind& kind, const Setup& setup);

/// Whether the seed counts too. It does where it makes a daily deal, or the maze of an endless game.
bool is_ranked_by_seed(const GameKind& kind, const Setup& setup);
inline Hash record_key_for_seed(Hash key, Seed seed) { return Hasher().add(key, seed).result(); }

}  // namespace gridcade
