// A game of one topic in the page.
#pragma once

#include "screens/abilities.hpp"

namespace gridcade::mosaic {

screens::AnyPresenter make_topic_presenter();

}  // namespace gridcade::mosaic
