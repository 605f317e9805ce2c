// Mathmosaic in the page.
#pragma once

#include <memory>
#include "screens/abilities.hpp"

namespace gridcade::mosaic {

screens::AnyPresenter make_presenter(StateType type);

}  // namespace gridcade::mosaic
