#include "view/effects.hpp"

#include <utility>

#include "view/cast.hpp"
#include "view/figures.hpp"

namespace gridcade::view {
namespace {

constexpr std::size_t most_particles = 256;
constexpr float text_seconds = 0.9F;

}  // namespace

float Effects::random_between(float least, float most) {
  return mix(least, most, static_cast<float>(random_.below(1024)) / 1024);
}

void Effects::add(Particle particle) {
  particles_.reserve(most_particles);
  particle.age = -delay_;
  const bool moves = particle.shape != Shape::cross;
  if (particles_.size() < most_particles && !(moves && style().is_calm)) particles_.push_back(particle);
}

void Effects::burst(Vec2 centre, Colour colour, int count, float reach) {
  const float first_turn = random_between(0, 1);
  for (int index = 0; index < count; ++index) {
    const float turn = first_turn + (static_cast<float>(index) + random_between(0, 0.7F)) / static_cast<float>(count);
    const Vec2 travel = unit_vector(turn) * (reach * random_between(0.5F, 1));
    const float radius = (0.05F + 0.02F * reach) * random_between(0.7F, 1.3F);
    add({Shape::spark, centre, travel, radius, colour, (0.25F + 0.18F * reach) * random_between(0.8F, 1.2F)});
  }
}

void Effects::ripple(Vec2 centre, Colour colour, float radius) {
  add({Shape::ring, centre, {}, radius, colour, 0.22F + 0.12F * radius});
}

void Effects::cross(Vec2 centre) { add({Shape::cross, centre, {}, 0.28F, palette::coral, 0.5F}); }

void Effects::float_text(Vec2 centre, Colour colour, std::string text, float height, bool plated) {
  texts_.push_back({{centre, height, colour, std::move(text), plated}, -delay_});
}

void Effects::travel(Vec2 from, Vec2 to, Colour colour, float seconds) {
  add({Shape::beam, from, to - from, 0.13F, colour, seconds});
}

void Effects::begin_sequence(float seconds) {
  sequence_age_ = 0;
  sequence_length_ = seconds;
}

void Effects::advance(float seconds) {
  sequence_age_ += seconds;
  for (Particle& particle : particles_) particle.age += seconds;
  for (FloatingText& text : texts_) text.age += seconds;
  std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.lifetime; });
  std::erase_if(texts_, [](const FloatingText& text) { return text.age >= text_seconds; });
}

void Effects::draw(Scene& scene) const {
  for (const Particle& particle : particles_) {
    if (particle.age < 0) continue;
    const float spent = particle.age / particle.lifetime;
    const float eased = ease_out(spent);
    if (particle.shape == Shape::ring) {
      const float radius = particle.radius * mix(0.25F, 1.F, eased);
      scene.add(ring(particle.from, radius, particle.colour.faded(1 - spent), 0.045F * (1 - spent) / radius));
    } else if (particle.shape == Shape::beam) {
      scene.add(spark(particle.from + particle.travel * spent, particle.radius, particle.colour));
    } else if (particle.shape == Shape::cross) {
      scene.add(sprite(Shape::cross, particle.from, particle.radius, particle.colour.faded(3 * (1 - spent))));
    } else {
      scene.add(spark(particle.from + particle.travel * eased, particle.radius * (1 - spent * spent), particle.colour));
    }
  }
  for (const FloatingText& text : texts_) {
    if (text.age < 0) continue;
    const float spent = text.age / text_seconds;
    Label label = text.label;
    label.centre.y -= 0.5F + 0.7F * (style().is_calm ? 0.5F : ease_out(spent));
    label.colour = label.colour.faded(1 - ramp(0.7F, 1, spent));
    scene.add(std::move(label));
  }
}

void Effects::clear() {
  particles_.clear();
  texts_.clear();
  sequence_length_ = 0;
}

void celebrate(Effects& effects, Vec2 centre) {
  effects.ripple(centre, palette::mint, 5);
  for (const Character& character : cast) effects.burst(centre, character.colour, 8, 5);
}

}  // namespace gridcade::view
