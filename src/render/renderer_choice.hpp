// Which renderer draws. WebGL is used where there is a GPU, unless its frames stay slow and the canvas's are faster.
#pragma once

#include <cstdint>

namespace gridcade::render {

enum class RendererKind : std::uint8_t { canvas, webgl };

/// What the page has found out about WebGL. `web/renderers.js` knows these by number.
enum class WebGl : std::uint8_t {
  /// It is missing, lost or emulated in software, or the address asks for the canvas.
  unusable,
  on_gpu,
  /// By the address.
  demanded,
};

class RendererChoice {
 public:
  void set_webgl(WebGl webgl);
  /// With the time since the frame before, for each frame that follows another at once.
  void count_frame(double seconds);
  [[nodiscard]] RendererKind kind() const;

 private:
  enum class Stage : std::uint8_t { canvas, trying_webgl, trying_canvas, webgl };

  Stage stage_ = Stage::canvas;
  // Of the period that is being measured.
  double seconds_ = 0;
  int frames_ = 0;
  /// In WebGL's last period.
  int webgl_frames_ = 0;
};

}  // namespace gridcade::render
