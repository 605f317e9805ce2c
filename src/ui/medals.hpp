// How medals, stars and ranks are shown.
#pragma once

#include "catalog/medal.hpp"
#include "ui/text.hpp"
#include "view/picture.hpp"

namespace gridcade::ui {

/// The medal's name, in its colour. Neither function takes `Medal::none`.
Note note_of(Medal medal);
view::Picture picture_of(Medal medal);
/// Three stars, of which some are lit.
view::Picture picture_of_stars(int lit);
/// A shield with as many stripes as the rank, which counts from 0 to 5. The badge is a path about the point (40, 29).
view::Picture picture_of_rank(std::size_t rank, std::string_view badge);
/// A cup.
view::Picture picture_of_record();

}  // namespace gridcade::ui
