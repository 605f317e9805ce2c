// Draws a whole board, from a texture of its `view::TileLayer`.
uniform sampler2D tiles;
in vec2 point;
flat in vec4 pose;
flat in vec3 colour, accent;
flat in float opacity, pixel, paper;
out vec4 result;

// As `view::TileArt`.
const int small_dot = 1, pellet = 2, level_door = 3, upright_door = 4, mark = 5, wall = 6, stone = 7, flagstone = 8;

int art[4];
vec2 at;
float blur, pulse;

#include "board.glsl"

void main() {
  vec2 size = vec2(textureSize(tiles, 0));
  vec2 share = point * .5 + .5;
  ivec4 texel = ivec4(texelFetch(tiles, ivec2(min(share * size, size - .5)), 0) * 255. + .5);
  art = int[4](texel.x, texel.y, texel.z, texel.w);
  at = fract(share * size);
  blur = pixel * size.y * .5;
  pulse = pose.x;
  draw_texel();
  result = vec4(mix(colour, accent, share.y) * neon + light, cover) * opacity;
}
