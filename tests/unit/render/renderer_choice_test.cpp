#include "render/renderer_choice.hpp"

#include <doctest/doctest.h>

namespace gridcade::render {
namespace {

using enum RendererKind;

/// Plays for a minute on a machine that gives each renderer so many frames a second.
RendererKind settled_on(WebGl offer, double webgl_hertz, double canvas_hertz) {
  RendererChoice choice;
  choice.set_webgl(offer);
  int changes = 0;
  for (double time = 0; time < 60;) {
    const RendererKind before = choice.kind();
    const double seconds = 1 / (before == webgl ? webgl_hertz : canvas_hertz);
    time += seconds;
    choice.count_frame(seconds);
    changes += choice.kind() != before ? 1 : 0;
  }
  CHECK(changes <= 2);
  return choice.kind();
}

TEST_CASE("a GPU draws, unless its frames stay slow and the canvas's are faster") {
  CHECK(settled_on(WebGl::on_gpu, 60, 144) == webgl);
  CHECK(settled_on(WebGl::on_gpu, 25, 60) == canvas);
  CHECK(settled_on(WebGl::on_gpu, 2, 20) == canvas);
  CHECK(settled_on(WebGl::on_gpu, 30, 30) == webgl);
  CHECK(settled_on(WebGl::on_gpu, 35, 20) == webgl);
  CHECK(settled_on(WebGl::demanded, 10, 60) == webgl);
  CHECK(settled_on(WebGl::unusable, 60, 10) == canvas);
}

TEST_CASE("one stall changes nothing, and a lost context changes over at once") {
  RendererChoice choice;
  CHECK(choice.kind() == canvas);
  choice.set_webgl(WebGl::on_gpu);
  for (int frame = 0; frame < 600; ++frame) {
    choice.count_frame(frame == 100 ? 5 : 1. / 60);
    REQUIRE(choice.kind() == webgl);
  }
  choice.set_webgl(WebGl::unusable);
  CHECK(choice.kind() == canvas);
}

}  // namespace
}  // namespace gridcade::render
