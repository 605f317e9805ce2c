// A dialog as web/dialog.js reads it.
#pragma once

#include "ui/dialog.hpp"

namespace gridcade::ui {

struct Presentation {
  /// As `Dialogs::Shown` has these.
  int id = 0;
  int version = 0;
  bool is_modal = true;
  /// The player's size of the interface, with 1 as the usual.
  float scale = 1;
  std::string toast = {};
  /// Where it may be, as shares of the window's width and height.
  view::Rect area = {{0, 0}, {1, 1}};
};

std::string to_json(const Dialog& dialog, const Presentation& presentation);

/// An object whose one member is `picture`.
std::string to_json(const view::Picture& picture);

}  // namespace gridcade::ui
