// What turns a picture into pixels: WebGL, or our own code and a 2D canvas.
#pragma once

#include <imgui.h>

#include <span>

#include "render/box.hpp"
#include "view/scene.hpp"

namespace gridcade::render {

/// All that is shown, from the bottom layer to the top. All but the board is the HUD.
struct Picture {
  const view::Scene& board;
  const ImDrawList& widgets;
  const view::Scene& figures;
  const view::Scene& tray;
};

/// A part of the picture that has to be drawn again.
struct Patch {
  Box box;
  /// Whether any of the HUD may lie in it.
  bool has_hud = false;
};

class Renderer {
 public:
  virtual ~Renderer() = default;

  virtual void resize(view::Vec2 size) = 0;
  /// It stays in place until the next call.
  virtual void load_font_atlas(const ImFontAtlas& atlas) = 0;
  /// Moves the pixels of a box by some whole pixels, if that is cheaper than drawing them again.
  virtual bool move(Box /*from*/, int /*x*/, int /*y*/) { return false; }
  /// What is outside the patches stays as it is.
  virtual void draw(const Picture& picture, std::span<const Patch> patches) = 0;
};

}  // namespace gridcade::render
