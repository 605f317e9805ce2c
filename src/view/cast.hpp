// Who the ghosts are, in every game that has them.
#pragma once

#include <array>
#include <cstddef>
#include <string>

#include "core/message.hpp"
#include "view/palette.hpp"

namespace gridcade::view {

struct Character {
  const char* name;
  Colour colour;
  Phrase biography;
};

/// A multiple of three, so that in Key Maze each always hunts in the same way.
inline constexpr std::array cast{
    Character{"Ember", palette::coral,
              N_("Once the last spark of a bonfire, Ember drifted in here to get out of the rain, and has been looking "
                 "for the way back ever since.")},
    Character{
        "Sprig", palette::mint,
        N_("Sprig kept a lighthouse for two hundred years and never missed a ship. Long, straight views are still "
           "a comfort.")},
    Character{
        "Velvet", palette::orchid,
        N_("A theatre usher with a perfect memory for aisles. Velvet only wants to see your ticket, and will go to "
           "any length for it.")},
    Character{"Toffee", palette::orange,
              N_("Toffee ran a sweet shop and was always late to open it. Rarely knows the way, and turns up where "
                 "nobody expects.")},
    Character{"Glint", palette::cyan,
              N_("An astronomer who waited so long for a comet that the rest faded away. Anything small, bright and "
                 "moving will do now.")},
    Character{"Moth", palette::cream,
              N_("Moth drew the first map of these halls, by candlelight, and has followed every warm yellow glow "
                 "through them since.")},
};

constexpr const Character& character_of(std::size_t ghost) { return cast[ghost % cast.size()]; }

/// In a crowd, the seventh ghost is Ember 2.
inline std::string name_of_ghost(std::size_t ghost) {
  return character_of(ghost).name + (ghost < cast.size() ? "" : " " + std::to_string(ghost / cast.size() + 1));
}

}  // namespace gridcade::view
