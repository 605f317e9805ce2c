// A small drawing for a dialog, as SVG paths.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "view/scene.hpp"

namespace gridcade::ui {

struct Picture {
  /// It is filled, and stroked with round ends.
  struct Path {
    std::string data;
    view::Colour colour;
    int stroke_width = 0;
  };

  int width = 0;
  int height = 0;
  std::vector<Path> paths;
};

/// The walls, dots and figures of a scene whose camera has one pixel to a cell. Nothing if it has no board.
std::optional<Picture> thumbnail_of(const view::Scene& scene);

Picture ghost_portrait(view::Colour colour);

}  // namespace gridcade::ui
