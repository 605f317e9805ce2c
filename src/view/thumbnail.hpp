// A scene kept for showing small, such as a map in the picker.
#pragma once

#include <vector>

#include "view/scene.hpp"

namespace gridcade::view {

class Thumbnail {
 public:
  /// `draw` fills a scene, which must have a board.
  explicit Thumbnail(auto draw) {
    constexpr float everywhere = 1000;
    Scene scene;
    scene.begin(Rect{}.grown(everywhere));
    draw(scene);
    tiles_ = *scene.tiles();
    look_ = {scene.board().colour, scene.board().accent};
    sprites_ = scene.sprites();
    std::erase_if(sprites_, [](const Sprite& sprite) { return sprite.shape == Shape::ring; });
  }

  void draw(Scene& scene) const {
    scene.begin(scene.area(), Camera::fitting(tiles_.cells(), scene.area()));
    scene.set_board(tiles_, look_);
    for (Sprite sprite : sprites_) {
      sprite.radii = sprite.radii * 1.3F;
      scene.add(sprite);
    }
  }

 private:
  TileLayer tiles_;
  BoardLook look_;
  std::vector<Sprite> sprites_;
};

}  // namespace gridcade::view
