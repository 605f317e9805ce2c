// What the line above the board says of how a game stands.
#pragma once

#include "games/arcade/rush/state.hpp"
#include "games/arcade/versus/rules.hpp"
#include "ui/text.hpp"

namespace gridcade::arcade {

ui::Note banner_of(const State& state);
ui::Note banner_of(const Rush& state);
ui::Note banner_of(const Versus& state);

}  // namespace gridcade::arcade
