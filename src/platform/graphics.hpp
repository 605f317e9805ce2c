// GLFW's window, and the renderer that draws in it.
#pragma once

#include <GLFW/glfw3.h>

#include "render/canvas/canvas_renderer.hpp"
#include "render/display.hpp"
#include "render/renderer_choice.hpp"

namespace gridcade::platform {

/// It starts on the 2D canvas, which needs no shader compiler, and so shows the first frame soonest.
class Graphics final : public render::Canvas {
 public:
  Graphics();

  render::Display& display() { return display_; }
  void resize(int width, int height);
  void set_title(const std::string& title) { glfwSetWindowTitle(window_, title.c_str()); }

  /// Either may change the renderer, which leaves the canvas empty until the next frame is presented.
  void set_webgl(render::WebGl webgl);
  void count_frame(double seconds);

  void put(render::Image image, render::Box part) override;

 private:
  void open_window();
  void follow_choice();

  render::RendererChoice choice_;
  render::RendererKind kind_ = choice_.kind();
  GLFWwindow* window_ = nullptr;
  int width_ = 1;
  int height_ = 1;
  render::Display display_{std::make_unique<render::CanvasRenderer>(*this)};
};

}  // namespace gridcade::platform
