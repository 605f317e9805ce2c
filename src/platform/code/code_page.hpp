// Joins Code to the browser. The other side of this is in web/code/.
#pragma once

#include "app/app.hpp"

namespace gridcade::platform {

std::unique_ptr<lesson::Coding> make_workbench(Page page, const screens::Navigator& navigator, app::Host& host);

}  // namespace gridcade::platform
