// How Versus shows who steers what.
#pragma once

#include "games/arcade/versus/rules.hpp"
#include "view/arcade/arcade_view.hpp"

namespace gridcade::view {

void draw_versus(const Moment<arcade::Versus>& moment, const Effects& effects, ArcadeView& view, Scene& scene);

}  // namespace gridcade::view
