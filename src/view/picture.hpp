// A small drawing for a dialog, as SVG paths.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "view/icons.hpp"
#include "view/scene.hpp"

namespace gridcade::view {

struct Picture {
  /// It is stroked with round ends.
  struct Path {
    std::string data;
    Colour colour;
    int stroke_width = 0;
    bool is_filled = true;
  };
  struct Text {
    std::string text;
    /// Of its middle.
    Vec2 place;
    Colour colour;
    int size;
  };

  int width = 0;
  int height = 0;
  std::vector<Path> paths;
  std::vector<Text> texts = {};
};

/// The walls, dots and figures of a scene whose camera has one pixel to a cell. Nothing if it has no board.
std::optional<Picture> thumbnail_of(const Scene& scene);

/// A scene of tiles, triangles, discs, lines and labels, in flat colours. Its area must start at the origin.
Picture flat_picture_of(const Scene& scene);

Picture picture_of(Emblem emblem);

Picture ghost_portrait(Colour colour);

}  // namespace gridcade::view
