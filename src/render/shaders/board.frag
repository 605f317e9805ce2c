#version 300 es
// Draws a whole board from a `view::TileLayer`. Lengths are in cells.
precision highp float;

uniform sampler2D tiles;
in vec2 point;
flat in vec4 pose, colour, accent;
flat in float pixel, paper;
out vec4 result;

const float DOT = 1., PELLET = 2., LEVEL_DOOR = 3., UPRIGHT_DOOR = 4., MARK = 5., WALL = 6.;
const float WALL_RADIUS = .27, BEND = .6, FAR = 1.;

// Distance to the lines that join neighbouring wall centres, which are this texel's corners.
float skeleton_distance(vec2 at, vec4 walls) {
  vec4 x = vec4(at.x, 1. - at.x, at.x, 1. - at.x), y = vec4(at.y, at.y, 1. - at.y, 1. - at.y);
  // A wall reaches along each side whose other end is a wall too.
  vec4 dx = x * (1. - walls.yxwz), dy = y * (1. - walls.zwxy);
  vec4 squares = mix(vec4(FAR), dx * dx + dy * dy, walls);
  float nearest = sqrt(min(min(squares.x, squares.y), min(squares.z, squares.w)));
  // Three walls make an inside corner, which is rounded about the one open cell.
  vec2 bend = vec2(dot(x, 1. - walls), dot(y, 1. - walls)) - 1. + BEND;
  float rounded = BEND - length(max(bend, 0.)) - min(max(bend.x, bend.y), 0.);
  return dot(walls, vec4(1)) == 3. ? max(rounded, 0.) : nearest;
}

void main() {
  vec2 size = vec2(textureSize(tiles, 0));
  vec2 place = (point * .5 + .5) * size;
  float blur = pixel * size.y * .5;
  vec4 art = round(texelFetch(tiles, ivec2(min(place, size - .5)), 0) * 255.);
  vec2 at = fract(place), side = step(.5, at), offset = abs(at - side);
  vec2 row = mix(art.xy, art.zw, side.y), column = mix(art.xz, art.yw, side.x);
  float own = mix(row.x, row.y, side.x);

  float edge = skeleton_distance(at, step(WALL, art)) - WALL_RADIUS;
  float inside = clamp(.5 - edge / blur, 0., 1.);
  float line = clamp(.5 - (abs(edge) - max(.035, blur * .6)) / blur, 0., 1.);
  float glow = max(1. - abs(edge) / mix(1. - WALL_RADIUS, WALL_RADIUS, inside), 0.);
  glow *= glow * (.16 + .26 * glow * glow * glow);

  vec2 to_light = place - 1. - pose.xy;
  float light = 1. / (1. + dot(to_light, to_light) * .14);
  vec3 neon = mix(colour.rgb, accent.rgb, clamp(.5 + point.y * .5 + point.x * .15, 0., 1.));
  neon = mix(neon, vec3(1), pose.w * .8);
  vec3 shade = neon * (inside * .12 + glow * (.9 + light) * (1. - paper * .75));
  shade = mix(shade, mix(neon, vec3(1), (.1 + .45 * light) * (1. - paper)), line);
  // When cells are only a few pixels wide, outlines turn to noise and plain squares read better.
  shade = mix(shade, neon * .55 * step(WALL, own), smoothstep(.14, .25, blur));

  float door = min(any(equal(row, vec2(LEVEL_DOOR))) ? offset.y : FAR,
                   any(equal(column, vec2(UPRIGHT_DOOR))) ? offset.x : FAR);
  float bar = clamp(.5 - (door - .035) / blur, 0., 1.) + .3 * max(1. - door * 4., 0.);
  shade += vec3(.75, .6, .7) * bar * smoothstep(.04, .14, edge);

  if (own == MARK) shade += neon * (.26 + .2 * light) * clamp(.5 - (length(offset) - .035) / blur, 0., 1.) * step(blur, .12);
  if (own == DOT || own == PELLET) {
    float radius = own == DOT ? .095 : .22 + .06 * pose.z, span = length(offset);
    float halo = max(1. - span * 2., 0.);
    shade += vec3(1, .75, .45) * halo * halo * radius * radius * 22.;
    shade = mix(shade, vec3(1, .92, .79), clamp(.5 - (span - radius) / blur, 0., 1.));
  }
  // On the night it is light that is added, and on paper it is ink.
  float ink = min(max(max(shade.r, shade.g), shade.b) * 1.2, 1.);
  result = vec4(shade * (1. - paper * .45), paper * ink) * colour.a;
}
