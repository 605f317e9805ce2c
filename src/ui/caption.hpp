// The line above the board, which says what is being played. It is HTML, since a title may be in any alphabet.
#pragma once

#include "ui/frame.hpp"

namespace gridcade::ui {

struct Caption {
  std::string title;
  Note banner;
  /// As shares of the window's width and height. A toast is shown there too.
  view::Rect area;
  /// As `Hud` has it.
  Hash appearance;

  bool operator==(const Caption&) const = default;
};

/// Converts pixels to shares of the window's width and height.
view::Rect as_shares(view::Rect area, const Frame& frame);
Caption caption_of(const Frame& frame);
/// As web/caption.js reads it.
std::string to_json(const Caption& caption);

}  // namespace gridcade::ui
