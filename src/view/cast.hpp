// Who the ghosts are, in every game that has them.
#pragma once

#include <array>
#include <cstddef>

#include "view/palette.hpp"

namespace gridcade::view {

struct Character {
  const char* name;
  Colour colour;
};

inline constexpr std::array cast{
    Character{"Ember", palette::coral},
    Character{"Sprig", palette::mint},
    Character{"Velvet", palette::orchid},
    Character{"Toffee", palette::orange},
};

constexpr const Character& character_of(std::size_t ghost) { return cast[ghost % cast.size()]; }

}  // namespace gridcade::view
