// Mathmosaic's rules, in pictures.
#pragma once

#include "games/mosaic/options.hpp"
#include "ui/dialog.hpp"

namespace gridcade::mosaic {

ui::Dialog rules_dialog(Chains chains);

}  // namespace gridcade::mosaic
