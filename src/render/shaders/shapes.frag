uniform sampler2D atlas;
in vec2 point;
flat in vec4 pose;
flat in vec3 colour, accent;
flat in float opacity, filling, pixel, pixels, paper;
flat in int shape;
out vec4 result;

// As `view::Shape`, `view::Mood` and `view::Glazing`.
const int spark = 0, ring = 1, eater = 2, ghost = 3, chevron = 4, alert = 5, key = 6, door = 7;
const int cross_mark = 8, fruit = 9, explorer = 10, beam = 11, hexagon = 12, facets = 13, triangle = 14;
const int plate = 15, glyph = 16;
const int angry = 1, scared = 2, eyes_only = 3, watchful = 4, dreamy = 5, horned = 6;
const int lit = 0, hatched = 1, dashed = 3, framing = 4;

#include "shapes.glsl"

void main() {
  if (shape == glyph) {
    // Its pose is its box in the atlas.
    result = vec4(colour, 1) * textureLod(atlas, mix(pose.xy, pose.zw, point * .5 + .5), 0.).r * opacity;
  } else {
    draw_shape();
    result = vec4(light, cover) * opacity;
  }
}
