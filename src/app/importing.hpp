// Takes an export into the database.
#pragma once

#include "app/visit.hpp"
#include "store/importer.hpp"

namespace gridcade::app {

/// It adds tasks. A refusal is in `outcome` by the time that they are done.
void import_data(const std::shared_ptr<store::Importer>& importer, Visit& visit, Services& services,
                 Diagnostics& outcome);

}  // namespace gridcade::app
