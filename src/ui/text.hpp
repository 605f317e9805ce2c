// Lines of text that the HUD and dialogs both show.
#pragma once

#include <string>
#include <vector>

#include "view/palette.hpp"

namespace gridcade::ui {

struct Note {
  std::string text;
  view::Colour colour;
  bool operator==(const Note&) const = default;
};

/// What is printed on some keys, and what they do.
struct KeyRow {
  std::vector<std::string> keys;
  std::string meaning;
};

}  // namespace gridcade::ui
