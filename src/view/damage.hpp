// Which part of a scene looks different from the frame before, so that only that part need be drawn again.
#pragma once

#include "view/scene.hpp"

namespace gridcade::view {

class DamageTracker {
 public:
  /// In whole pixels, within the scene's area. Nothing if the scene is as it was at the last call.
  std::optional<Rect> take(const Scene& scene);

 private:
  Sprite board_;
  std::uint64_t tiles_ = 0;
  std::vector<Sprite> sprites_;
};

}  // namespace gridcade::view
