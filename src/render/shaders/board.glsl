// One texel of a `view::TileLayer`: the square between four cells' centres. Lengths are in cells.
//
// Like shapes.glsl, this file is both GLSL and C++. Its inputs are:
//
//   art    the four cells' `view::TileArt`, in reading order
//   at     the pixel's position, from 0 to 1
//   blur   its size
//   pulse  how large the pellets are now, from 0 to 1
//   paper  1 if the ground is light, else 0

// GLSL has no `static` and no named casts, and its `const` is only for values that the compiler knows.
// NOLINTBEGIN(*-const-correctness, *-member-function*, *-c-style-cast)

// The result is the walls' colour times `neon`, plus `light`. So the canvas can keep one picture for all colours.
real neon;
vec3 light;
real cover;

vec2 offset_from(int corner) { return abs(at - vec2(float(corner & 1), float(corner >> 1))); }
real inside_of(real distance) { return saturate(.5 - distance / blur); }

// The distance to the lines that join neighbouring walls' centres.
real skeleton_distance() {
  real square = 1.;
  vec2 open = at;
  int walls = 0;
  for (int corner = 0; corner < 4; corner++) {
    vec2 offset = offset_from(corner);
    if (art[corner] != wall) {
      open = offset;
      continue;
    }
    walls++;
    // A wall reaches along each side whose other end is a wall too.
    if (art[corner ^ 1] == wall) offset.x = 0.;
    if (art[corner ^ 2] == wall) offset.y = 0.;
    square = min(square, dot(offset, offset));
  }
  if (walls != 3) return sqrt(square);
  // Three walls make an inside corner, which is rounded about the one open cell.
  vec2 bend = open - vec2(.4, .4);
  return max(.6 - length(vec2(max(bend.x, 0.), max(bend.y, 0.))) - min(max(bend.x, bend.y), 0.), 0.);
}

void draw_food(real span, real radius) {
  real halo = max(1. - span * 2., 0.) * radius;
  real body = inside_of(span - radius);
  light = mix(light + vec3(1., .75, .45) * (halo * halo * 22.), vec3(1., .92, .79), body);
  neon = neon * (1. - body);
}

void draw_neon() {
  real edge = skeleton_distance() - .27;
  real inside = inside_of(edge);
  real line = inside_of(abs(edge) - max(.035, blur * .6));
  real glow = max(1. - abs(edge) / mix(.73, .27, inside), 0.);
  glow = glow * glow * (.19 + .3 * glow * glow * glow);
  real whiteness = .2 * (1. - paper);
  // When cells are only a few pixels wide, outlines turn to noise and plain squares read better.
  real detail = 1. - smoothstep(.14, .25, blur);
  neon = mix(inside * .12 + glow * (1. - paper * .75), 1. - whiteness, line) * detail;
  light = vec3(1., 1., 1.) * (whiteness * line * detail);

  real door = 1.;
  for (int corner = 0; corner < 4; corner++) {
    vec2 offset = offset_from(corner);
    int own = art[corner];
    if (own == wall) neon = max(neon, .55 * (1. - detail) * step(max(offset.x, offset.y), .5));
    if (own == level_door) door = min(door, offset.y);
    if (own == upright_door) door = min(door, offset.x);
    if (own == mark) neon = neon + .3 * inside_of(length(offset) - .035) * step(blur, .12);
    if (own == small_dot || own == pellet) draw_food(length(offset), own == pellet ? .22 + .06 * pulse : .095);
  }
  light = light + vec3(.75, .6, .7) * ((inside_of(door - .035) + .3 * max(1. - door * 4., 0.)) * smoothstep(.04, .14, edge));
}

// 1 if the cell on those sides has that art, else 0.
real has_art(int kind, real right, real low) {
  return mix(mix(float(art[0] == kind), float(art[1] == kind), right),
             mix(float(art[2] == kind), float(art[3] == kind), right), low);
}

// Stone walls on flagstones, seen from above and a little from the front.
void draw_masonry() {
  real right = step(.5, at.x);
  real low = step(.5, at.y);
  vec2 edge = abs(at - vec2(.5, .5));  // the distance to its cell's sides
  real open_beside = 1. - has_art(stone, 1. - right, low);
  real open_across = 1. - has_art(stone, right, 1. - low);
  real open_corner = 1. - has_art(stone, 1. - right, 1. - low);
  real detail = 1. - smoothstep(.06, .16, blur);
  real joint = inside_of(min(edge.x, edge.y) - .016) * detail;

  real front_height = .34 * (1. - low) * detail;
  real brick = abs(fract(at.x * 2. + step(.17, edge.y) * .5) - .5) * .5;
  real mortar = inside_of(min(abs(edge.y - .17), brick) - .012);
  real front = (.17 + edge.y * .3) * (1. - .7 * mortar);
  real rim = min(min(mix(1., edge.x, open_beside), mix(1., edge.y - front_height, open_across)),
                 mix(1., max(edge.x, edge.y - front_height), open_corner));
  // Each cell's top is four blocks, lit from the upper left.
  vec2 block = vec2(fract(at.x * 2.), fract(at.y * 2.));
  real bevel = inside_of(min(block.x, block.y) * .5 - .025) - 1.7 * inside_of(.485 - max(block.x, block.y) * .5);
  real top = .4 + (.05 * bevel + .04 * (.5 - block.y)) * detail + .32 * inside_of(rim - .04) * detail;
  real masonry = mix(top, front, open_across * (1. - low) * inside_of(edge.y - front_height));

  real shadow = max((1. - open_across) * low * (1. - edge.y * 3.5), (1. - open_beside) * right * (.7 - edge.x * 4.));
  real paving = .095 * (1. - .6 * joint * (1. - 2.5 * paper)) * (1. - .8 * saturate(shadow) * (1. - 2. * paper));
  real shade = has_art(stone, right, low) * masonry * (1. + paper * .5) + has_art(flagstone, right, low) * paving * (1. - paper * .5);
  neon = shade * .62;
  light = vec3(.3, .3, .38) * shade;
}

void draw_texel() {
  if (art[0] >= stone || art[1] >= stone || art[2] >= stone || art[3] >= stone) {
    draw_masonry();
  } else {
    draw_neon();
  }
  // On the night it is light that is added, and on paper it is ink.
  cover = paper * min(neon * .95 + light.x * 1.2, 1.);
  neon = neon * (1. - paper * .45);
  light = light * (1. - paper * .45);
}

// NOLINTEND(*-const-correctness, *-member-function*, *-c-style-cast)
