#include "render/renderer_choice.hpp"

#include <algorithm>
#include <utility>

namespace gridcade::render {
namespace {

constexpr int period_seconds = 3;
constexpr int fewest_good_frames = 45 * period_seconds;
/// A frame counts for no more than this, so that one stall does not make a whole period slow.
constexpr double longest_frame_seconds = 0.2;

}  // namespace

void RendererChoice::set_webgl(WebGl webgl) {
  *this = {};
  if (webgl != WebGl::unusable) stage_ = webgl == WebGl::on_gpu ? Stage::trying_webgl : Stage::webgl;
}

void RendererChoice::count_frame(double seconds) {
  ++frames_;
  seconds_ += std::min(seconds, longest_frame_seconds);
  if (seconds_ < period_seconds) return;
  seconds_ = 0;
  const int frames = std::exchange(frames_, 0);
  if (stage_ == Stage::trying_webgl && frames < fewest_good_frames) {
    webgl_frames_ = frames;
    stage_ = Stage::trying_canvas;
  } else if (stage_ == Stage::trying_canvas) {
    // A screen that saves power by showing 30 frames a second is as slow with either, and the GPU uses less of it.
    stage_ = frames > webgl_frames_ * 9 / 8 ? Stage::canvas : Stage::webgl;
  }
}

RendererKind RendererChoice::kind() const {
  return stage_ == Stage::webgl || stage_ == Stage::trying_webgl ? RendererKind::webgl : RendererKind::canvas;
}

}  // namespace gridcade::render
