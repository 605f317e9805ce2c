#include "view/damage.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace gridcade::view {
namespace {

using Sprites = std::span<const Sprite>;

/// Adds all that lies between the two lists' common beginning and their common end.
void add_difference(Sprites old, Sprites fresh, std::optional<Rect>& damage) {
  for (; !old.empty() && !fresh.empty() && old.front() == fresh.front(); old = old.subspan(1)) fresh = fresh.subspan(1);
  for (; !old.empty() && !fresh.empty() && old.back() == fresh.back(); old = old.first(old.size() - 1))
    fresh = fresh.first(fresh.size() - 1);
  for (const Sprites sprites : {old, fresh}) {
    for (const Sprite& sprite : sprites) {
      const Rect box = Rect{sprite.centre, sprite.centre}.grown(reach_of(sprite) + 2);
      damage = damage.value_or(box).including(box.min).including(box.max);
    }
  }
}

/// Lettering comes after all else. Effects add to the end of both parts, so they are compared apart.
std::size_t start_of_lettering(Sprites sprites) {
  return static_cast<std::size_t>(std::ranges::find(sprites, Shape::glyph, &Sprite::shape) - sprites.begin());
}

}  // namespace

std::optional<Rect> DamageTracker::take(const Scene& scene) {
  const std::uint64_t tiles = scene.tiles() != nullptr ? scene.tiles()->fingerprint() : 0;
  std::optional<Rect> damage;
  if (tiles != tiles_ || scene.board() != board_) {
    damage = scene.area();
  } else {
    const Sprites old = sprites_;
    const Sprites fresh = scene.sprites();
    const std::size_t old_split = start_of_lettering(old);
    const std::size_t fresh_split = start_of_lettering(fresh);
    add_difference(old.first(old_split), fresh.first(fresh_split), damage);
    add_difference(old.subspan(old_split), fresh.subspan(fresh_split), damage);
  }
  tiles_ = tiles;
  board_ = scene.board();
  sprites_ = scene.sprites();
  return damage.transform([&](Rect box) {
    return Rect{rounded(scene.area().nearest_centre(box.min, {})), rounded(scene.area().nearest_centre(box.max, {}))};
  });
}

}  // namespace gridcade::view
