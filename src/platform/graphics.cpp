#include "platform/graphics.hpp"

#include "render/webgl/webgl_renderer.hpp"

// Defined in web/imports.js.
extern "C" {
void page_use_canvas(bool is_for_webgl);
void page_put_pixels(const gridcade::render::Pixel* pixels, int columns, int rows, int left, int top, int width,
                     int height);
}

namespace gridcade::platform {

Graphics::Graphics() {
  glfwInit();
  open_window();
}

void Graphics::open_window() {
  glfwWindowHint(GLFW_CLIENT_API, kind_ == render::RendererKind::webgl ? GLFW_OPENGL_ES_API : GLFW_NO_API);
  window_ = glfwCreateWindow(width_, height_, "", nullptr, nullptr);
}

void Graphics::resize(int width, int height) {
  width_ = width;
  height_ = height;
  glfwSetWindowSize(window_, width, height);
  // As full screen begins or ends, GLFW answers the first request with a size of its own.
  glfwSetWindowSize(window_, width, height);
}

void Graphics::set_webgl(render::WebGl webgl) {
  choice_.set_webgl(webgl);
  follow_choice();
}

void Graphics::count_frame(double seconds) {
  choice_.count_frame(seconds);
  follow_choice();
}

void Graphics::follow_choice() {
  if (std::exchange(kind_, choice_.kind()) == choice_.kind()) return;
  // A canvas keeps its first kind of context for good, so each renderer has its own.
  glfwDestroyWindow(window_);
  page_use_canvas(kind_ == render::RendererKind::webgl);
  open_window();
  if (kind_ == render::RendererKind::webgl) {
    display_.use(std::make_unique<render::WebGlRenderer>());
  } else {
    display_.use(std::make_unique<render::CanvasRenderer>(*this));
  }
}

void Graphics::put(render::Image image, render::Box part) {
  page_put_pixels(image.pixels, image.box.width(), image.box.height(), part.left, part.top, part.width(),
                  part.height());
}

}  // namespace gridcade::platform
