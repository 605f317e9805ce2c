// Mathmosaic's rules, in pictures.
#pragma once

#include "ui/dialog.hpp"

namespace gridcade::mosaic {

ui::Dialog rules_dialog();

}  // namespace gridcade::mosaic
