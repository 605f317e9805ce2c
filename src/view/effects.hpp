// Short-lived sparks, ripples, floating numbers and poses. They answer events, and nothing depends on them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "view/scene.hpp"

namespace gridcade::view {

/// What a figure, or the board, does for a moment.
enum class Animation : std::uint8_t { squash, sighting, puzzlement, opening, nudge };

struct AnimationProgress {
  /// From 0 to 1.
  float share;
  Vec2 way;
};

/// Places and sizes are in cells.
class Effects {
 public:
  /// Sparks that fly out about as far as `reach`.
  void burst(Vec2 centre, Colour colour, int count, float reach);
  /// A ring that grows to `radius` as it fades.
  void ripple(Vec2 centre, Colour colour, float radius);
  /// A small "no".
  void cross(Vec2 centre);
  void float_text(Vec2 centre, Colour colour, std::string text, float height, bool plated = false);

  /// A spark that goes from one place to another.
  void travel(Vec2 from, Vec2 to, Colour colour, float seconds);

  /// A ring of light that runs outward along the board's walls.
  void light_walls(Vec2 centre, Colour colour);

  /// It starts afresh if that figure is doing it already. The views ask for its `progress`.
  void animate(Animation animation, std::size_t figure = 0, Vec2 way = {});
  [[nodiscard]] std::optional<AnimationProgress> progress(Animation animation, std::size_t figure = 0) const;
  /// The player's figure, flattened along the way of its squash.
  [[nodiscard]] Sprite squashed(Sprite player) const;
  /// How far the board is pushed aside.
  [[nodiscard]] Vec2 nudge() const;

  /// What is added from now on waits this long.
  void set_delay(float seconds) { delay_ = seconds; }
  /// Starts a clock, by which a view can show one tick's events in turn.
  void begin_sequence(float seconds);
  /// Since `begin_sequence`, or a very large number once that is over.
  [[nodiscard]] float sequence_seconds() const { return sequence_age_ < sequence_length_ ? sequence_age_ : 1e6F; }

  void advance(float seconds);
  void draw(Scene& scene) const;
  void clear();
  [[nodiscard]] bool is_settled() const {
    return particles_.empty() && texts_.empty() && animations_.empty() && sequence_age_ >= sequence_length_;
  }

 private:
  struct Particle {
    enum class Kind : std::uint8_t { spark, ripple, cross, traveller, wall_light } kind;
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

  struct Playing {
    Animation animation;
    std::size_t figure;
    AnimationProgress progress;
  };

  void add(Particle particle);
  float random_between(float least, float most);

  Random random_{Seed{}, Stream::effects};
  std::vector<Particle> particles_;
  std::vector<FloatingText> texts_;
  std::vector<Playing> animations_;
  float delay_ = 0;
  float sequence_age_ = 0;
  float sequence_length_ = 0;
};

void celebrate(Effects& effects, Vec2 centre);

}  // namespace gridcade::view
