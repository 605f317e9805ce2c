// Takes an export into the database.
#pragma once

#include "menus/visit.hpp"

namespace gridcade::menus {

/// Returns the refusal, or the warnings on games that were left out.
Flow<Diagnostics> import_data(Page page, Visit* visit, File file, FileBatch* source,
                              std::span<const GameKind* const> kinds);

}  // namespace gridcade::menus
