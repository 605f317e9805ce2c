// The one set of icons, for the HUD and for dialogs.
#pragma once

#include <string_view>
#include <vector>

#include "view/geometry.hpp"
#include "view/palette.hpp"

namespace gridcade::view {

/// A line drawing, as an SVG path in a square of 24. It may use the commands M, L, H, V, C, Z, and A for circles.
struct Icon {
  std::string_view path;
  bool operator==(const Icon&) const = default;
};
inline constexpr float icon_side = 24;
inline constexpr int icon_line_width = 2;

/// An icon in a colour of its own.
struct Emblem {
  Icon icon;
  Colour colour;
  bool operator==(const Emblem&) const = default;
};

/// Each of its lines, as points along it.
std::vector<std::vector<Vec2>> lines_of(Icon icon);

namespace icon {

inline constexpr Icon pause{"M8 5v14M16 5v14"};
inline constexpr Icon play{"M7 4l13 8-13 8z"};
inline constexpr Icon reverse{"M17 4L4 12l13 8z"};
inline constexpr Icon first{"M5 5v14M19 5l-9 7 9 7z"};
inline constexpr Icon last{"M19 5v14M5 5l9 7-9 7z"};
inline constexpr Icon previous{"M15 6l-6 6 6 6"};
inline constexpr Icon next{"M9 6l6 6-6 6"};
inline constexpr Icon previous_mark{"M19 6l-6 6 6 6M6 10a2 2 0 0 0 0 4 2 2 0 0 0 0-4"};
inline constexpr Icon next_mark{"M5 6l6 6-6 6M18 10a2 2 0 0 0 0 4 2 2 0 0 0 0-4"};
inline constexpr Icon less{"M6 12h12"};
inline constexpr Icon more{"M6 12h12M12 6v12"};
inline constexpr Icon menu{"M4 6h16M4 12h16M4 18h16"};
inline constexpr Icon grid{"M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z"};
inline constexpr Icon undo{"M9 4L4 9l5 5M4 9h11a5 5 0 0 1 0 11H8"};
inline constexpr Icon redo{"M15 4l5 5-5 5M20 9H9a5 5 0 0 0 0 11h7"};
inline constexpr Icon mirror{"M9 6v13H2zM15 6v13h7zM12 3h0"};
inline constexpr Icon pencil{"M4 20l1-5L16 4l4 4L9 19zM13 7l4 4"};
inline constexpr Icon calendar{"M4 6h16v15H4zM4 11h16M8 3v5M16 3v5M15 16h0"};
inline constexpr Icon hourglass{"M6 3h12L6 21h12z"};
inline constexpr Icon restart{"M5 9a8 8 0 1 1 0 7M4 4v5h5"};
inline constexpr Icon bulb{"M9 17v-3a6 6 0 1 1 6 0v3zM10 21h4"};
inline constexpr Icon target{"M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18M12 8a4 4 0 0 0 0 8 4 4 0 0 0 0-8"};
inline constexpr Icon film{"M3 5h18v14H3zM10 9l5 3-5 3z"};
inline constexpr Icon archive{"M3 4h18v5H3zM5 9v11h14V9M10 13h4"};
inline constexpr Icon folder{"M3 5h7l2 3h9v11H3z"};
inline constexpr Icon school{"M2 9l10-5 10 5-10 5zM6 12v5c3 3 9 3 12 0v-5"};
inline constexpr Icon sliders{"M4 6h16M4 12h16M4 18h16M9 4v4M16 10v4M8 16v4"};
inline constexpr Icon question{"M8 8a4 4 0 1 1 6 4c-2 1-2 2-2 3M12 20h0"};
inline constexpr Icon share{"M12 15V3M8 7l4-4 4 4M5 12v8h14v-8"};
inline constexpr Icon save{"M12 3v12M8 11l4 4 4-4M5 16v4h14v-4"};
inline constexpr Icon dice{"M4 4h16v16H4zM9 9h0M15 9h0M9 15h0M15 15h0"};
inline constexpr Icon cross{"M6 6l12 12M18 6L6 18"};
inline constexpr Icon copy{"M9 9h11v11H9zM5 15H4V4h11v1"};
inline constexpr Icon flag{"M5 22V3M5 4h15l-4 5 4 5H5"};
inline constexpr Icon list{"M9 5h12M9 12h12M9 19h12M4 5h0M4 12h0M4 19h0"};
inline constexpr Icon graph{"M4 4v16h16M8 15l4-5 3 2 5-6"};
inline constexpr Icon star{"M12 3l3 6 6 1-4 5 1 6-6-3-6 3 1-6-4-5 6-1z"};
inline constexpr Icon onward{"M4 12h15M13 5l7 7-7 7"};
inline constexpr Icon path{"M4 20h8a4 4 0 0 0 0-8 4 4 0 0 1 0-8h8M17 1l3 3-3 3"};
inline constexpr Icon endless{"M12 12c-3-6-10-5-10 0 0 5 7 6 10 0 3-6 10-5 10 0 0 5-7 6-10 0"};

}  // namespace icon
}  // namespace gridcade::view
