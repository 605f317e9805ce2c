// Today's daily games, the streak and the last weeks.
#pragma once

#include "screens/navigator.hpp"

namespace gridcade::menus {

Flow<Then> show_today(Page page, Outbox* outbox, const screens::Navigator* navigator);

}  // namespace gridcade::menus
