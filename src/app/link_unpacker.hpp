// Has the browser unpack a link that was found in a text.
#pragma once

#include "app/services.hpp"
#include "classroom/links.hpp"

namespace gridcade::app {

/// It adds tasks, of which the last calls `done`.
void unpack_link(Services& services, const std::shared_ptr<classroom::LinkUnpacking>& link,
                 std::function<void(Reading<std::string>)> done);

}  // namespace gridcade::app
