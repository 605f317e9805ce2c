// Writes the database out as an export, and takes one in.
#pragma once

#include "menus/visit.hpp"

namespace gridcade::menus {

/// `Outbox::finish_export` follows, also if it is cancelled.
Flow<> export_all(Page page, Outbox* outbox, ExportTarget target);
/// Returns the refusal, or the warnings on games that were left out. A link has no source.
Flow<Diagnostics> import_data(Page page, Visit* visit, std::string text, FileBatch* source,
                              std::span<const GameKind* const> kinds);

}  // namespace gridcade::menus
