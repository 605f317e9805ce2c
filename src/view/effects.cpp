#include "view/effects.hpp"

#include <utility>

#include "view/cast.hpp"
#include "view/figures.hpp"

namespace gridcade::view {
namespace {

constexpr std::size_t most_particles = 256;
constexpr float text_seconds = 0.9F;
/// By `Animation`.
constexpr std::array animation_seconds{0.17F, 0.3F, 0.9F, 0.6F, 0.2F};

/// Fills the walls that lie at about that distance from the centre.
void draw_lit_walls(Vec2 centre, float radius, Colour colour, Scene& scene) {
  constexpr float half_width = 1.6F;
  const TileLayer* const tiles = scene.tiles();
  if (tiles == nullptr) return;
  const auto art_at = [&](Cell cell) { return tiles->cells().contains(cell) ? tiles->at(cell) : TileArt::nothing; };
  const int reach = static_cast<int>(radius + half_width) + 1;
  for (const Cell offset : GridSize{2 * reach + 1, 2 * reach + 1}) {
    const Cell cell{static_cast<int>(centre.y) - reach + offset.row, static_cast<int>(centre.x) - reach + offset.col};
    const Vec2 place = centre_of(cell);
    const Colour light = colour.faded(1 - std::abs(length(place - centre) - radius) / half_width);
    if (light.alpha == 0) continue;
    if (art_at(cell) == TileArt::stone)
      scene.add(plate(place, {0.5F, 0.5F}, light, 0.02F, 0, {colour.red, colour.green, colour.blue}));
    if (art_at(cell) != TileArt::wall) continue;
    for (const Direction way : {Direction::right, Direction::down}) {
      if (art_at(cell + way) == TileArt::wall) scene.add(beam(place, place + unit_vector(way), 0.24F, light));
    }
  }
}

}  // namespace

float Effects::random_between(float least, float most) {
  return mix(least, most, static_cast<float>(random_.below(1024)) / 1024);
}

void Effects::add(Particle particle) {
  particles_.reserve(most_particles);
  particle.age = -delay_;
  const bool moves = particle.kind != Particle::Kind::cross && particle.kind != Particle::Kind::ripple;
  if (particles_.size() < most_particles && !(moves && style().is_calm)) particles_.push_back(particle);
}

void Effects::burst(Vec2 centre, Colour colour, int count, float reach) {
  const float first_turn = random_between(0, 1);
  for (int index = 0; index < count; ++index) {
    const float turn = first_turn + (static_cast<float>(index) + random_between(0, 0.7F)) / static_cast<float>(count);
    const Vec2 travel = unit_vector(turn) * (reach * random_between(0.5F, 1));
    const float radius = (0.05F + 0.02F * reach) * random_between(0.7F, 1.3F);
    add({Particle::Kind::spark, centre, travel, radius, colour, (0.25F + 0.18F * reach) * random_between(0.8F, 1.2F)});
  }
}

void Effects::ripple(Vec2 centre, Colour colour, float radius) {
  add({Particle::Kind::ripple, centre, {}, radius, colour, 0.22F + 0.12F * radius});
}

void Effects::cross(Vec2 centre) { add({Particle::Kind::cross, centre, {}, 0.28F, palette::coral, 0.5F}); }

void Effects::float_text(Vec2 centre, Colour colour, std::string text, float height, bool plated) {
  texts_.push_back({{centre, height, colour, std::move(text), plated}, -delay_});
}

void Effects::travel(Vec2 from, Vec2 to, Colour colour, float seconds) {
  add({Particle::Kind::traveller, from, to - from, 0.13F, colour, seconds});
}

void Effects::light_walls(Vec2 centre, Colour colour) {
  add({Particle::Kind::wall_light, centre, {}, 15, colour, 0.75F});
}

void Effects::animate(Animation animation, std::size_t figure, Vec2 way) {
  std::erase_if(animations_, [&](const Playing& each) { return each.animation == animation && each.figure == figure; });
  animations_.push_back({animation, figure, {0, way}});
}

std::optional<AnimationProgress> Effects::progress(Animation animation, std::size_t figure) const {
  for (const Playing& each : animations_) {
    if (each.animation == animation && each.figure == figure) return each.progress;
  }
  return std::nullopt;
}

Sprite Effects::squashed(Sprite player) const {
  const std::optional<AnimationProgress> squash = progress(Animation::squash);
  if (!squash || style().is_calm) return player;
  const float depth = 0.2F * in_steps(1 - squash->share * squash->share, 3);
  const bool is_level = squash->way.x != 0;
  player.centre = player.centre + squash->way * (depth * player.radii.x);
  player.radii = {player.radii.x * (is_level ? 1 - depth : 1 + depth / 2),
                  player.radii.y * (is_level ? 1 + depth / 2 : 1 - depth)};
  return player;
}

Vec2 Effects::nudge() const {
  const std::optional<AnimationProgress> push = progress(Animation::nudge);
  // In few steps, since each draws the whole board again.
  return push && !style().is_calm ? push->way * in_steps(1 - push->share, 3) : Vec2{};
}

void Effects::begin_sequence(float seconds) {
  sequence_age_ = 0;
  sequence_length_ = seconds;
}

void Effects::advance(float seconds) {
  sequence_age_ += seconds;
  for (Particle& particle : particles_) particle.age += seconds;
  for (FloatingText& text : texts_) text.age += seconds;
  for (Playing& each : animations_)
    each.progress.share += seconds / animation_seconds[std::to_underlying(each.animation)];
  std::erase_if(animations_, [](const Playing& each) { return each.progress.share >= 1; });
  std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.lifetime; });
  std::erase_if(texts_, [](const FloatingText& text) { return text.age >= text_seconds; });
}

void Effects::draw(Scene& scene) const {
  for (const Particle& particle : particles_) {
    if (particle.age < 0) continue;
    const float spent = particle.age / particle.lifetime;
    const float eased = ease_out(spent);
    if (particle.kind == Particle::Kind::ripple) {
      // Under reduced motion it stands for all effects, and only fades.
      const float radius = style().is_calm ? std::min(particle.radius, 0.7F) : particle.radius * mix(0.25F, 1.F, eased);
      scene.add(ring(particle.from, radius, particle.colour.faded(1 - spent), 0.045F * (1 - spent) / radius));
    } else if (particle.kind == Particle::Kind::wall_light) {
      draw_lit_walls(particle.from, particle.radius * spent, particle.colour.faded(0.7F * (1 - spent * spent)), scene);
    } else if (particle.kind == Particle::Kind::traveller) {
      scene.add(spark(particle.from + particle.travel * spent, particle.radius, particle.colour));
    } else if (particle.kind == Particle::Kind::cross) {
      scene.add(sprite(Shape::cross, particle.from, particle.radius, particle.colour.faded(3 * (1 - spent))));
    } else {
      scene.add(spark(particle.from + particle.travel * eased, particle.radius * (1 - spent * spent), particle.colour));
    }
  }
  for (const FloatingText& text : texts_) {
    if (text.age < 0) continue;
    const float spent = text.age / text_seconds;
    Label label = text.label;
    const float risen = 0.5F + 0.7F * (style().is_calm ? 0.5F : ease_out(spent));
    label.centre = label.centre + scene.camera().unturned({0, -risen});
    label.colour = label.colour.faded(1 - ramp(0.7F, 1, spent));
    scene.add(std::move(label));
  }
}

void Effects::clear() {
  particles_.clear();
  texts_.clear();
  animations_.clear();
  sequence_length_ = 0;
}

void celebrate(Effects& effects, Vec2 centre) {
  effects.ripple(centre, palette::mint, 5);
  effects.light_walls(centre, palette::white);
  for (const Character& character : cast) effects.burst(centre, character.colour, 8, 5);
}

}  // namespace gridcade::view
