// Draws with no GPU: the picture is kept in memory, and each patch of it that is drawn again is handed to a 2D canvas.
#pragma once

#include "render/canvas/image_cache.hpp"
#include "render/renderer.hpp"

namespace gridcade::render {

class Canvas {
 public:
  virtual ~Canvas() = default;
  /// Shows a part of an image that is as large as the canvas.
  virtual void put(Image image, Box part) = 0;
};

class CanvasRenderer final : public Renderer {
 public:
  explicit CanvasRenderer(Canvas& canvas) : canvas_(&canvas) {}

  void resize(view::Vec2 size) override;
  void load_font_atlas(const ImFontAtlas& atlas) override;
  bool move(Box from, int x, int y) override;
  void draw(const Picture& picture, std::span<const Patch> patches) override;

 private:
  Canvas* canvas_;
  const ImFontAtlas* atlas_ = nullptr;
  ImageCache cache_;
  /// Of the images in the cache.
  view::Theme theme_ = view::Theme::neon;
  PixelMemory pixels_;
  Image image_;
  /// What has been moved, and not yet shown.
  Box moved_;
};

}  // namespace gridcade::render
