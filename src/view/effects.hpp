// Short-lived sparks, ripples and floating numbers. They answer events, and nothing depends on them.
#pragma once

#include <string>
#include <vector>

#include "core/random.hpp"
#include "view/scene.hpp"

namespace gridcade::view {

/// Places and sizes are in cells.
class Effects {
 public:
  /// Sparks that fly out about as far as `reach`.
  void burst(Vec2 centre, Colour colour, int count, float reach);
  /// A ring that grows to `radius` as it fades.
  void ripple(Vec2 centre, Colour colour, float radius);
  /// A small "no".
  void cross(Vec2 centre);
  void float_text(Vec2 centre, Colour colour, std::string text, float height);

  void advance(float seconds);
  void draw(Scene& scene) const;
  void clear();
  [[nodiscard]] bool is_settled() const { return particles_.empty() && texts_.empty(); }

 private:
  struct Particle {
    Shape shape;
    Vec2 from;
    Vec2 travel;
    float radius;
    Colour colour;
    float lifetime;
    float age = 0;
  };
  struct FloatingText {
    Label label;
    float age = 0;
  };

  float random_between(float least, float most);

  Random random_{Seed{}, Stream::effects};
  std::vector<Particle> particles_;
  std::vector<FloatingText> texts_;
};

void celebrate(Effects& effects, Vec2 centre);

}  // namespace gridcade::view
