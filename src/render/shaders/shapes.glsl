// Each `view::Shape`, by its distance function. Lengths are in radii, and y points down.
//
// This file is both GLSL and C++: shapes.frag runs it on the GPU, and canvas/shading.cpp on four pixels at once. So a
// number that differs between pixels is a `real`, and no `if` may test one. Both give it these inputs:
//
//   shape, pose     as in `view::Sprite`
//   colour, accent  without their opacities; `filling` is the accent's
//   point           the pixel's position
//   pixel, pixels   its size, and how many of them make a radius
//   paper           1 if the ground is light, else 0

// GLSL has no `static` and no named casts, and its `const` is only for values that the compiler knows.
// NOLINTBEGIN(*-const-correctness, *-member-function*, *-c-style-cast)

// The result: a premultiplied colour, and how much of the ground it hides.
vec3 light;
real cover;

// Lays paint over what is there, wherever the distance is below zero.
void paint(real distance, vec3 tint) {
  real share = saturate(.5 - distance * pixels);
  light = mix(light, tint, share);
  cover = mix(cover, 1., share);
}

// Adds light around a shape, or on paper a tint.
void shine(real distance, real width, real strength) {
  real near = saturate(1. - distance / width);
  real amount = near * near * near * strength * (1. - paper * .7);
  light = light + colour * amount;
  cover = cover + paper * amount;
}

vec3 ink() { return vec3(.04, .05, .16); }
vec3 white() { return vec3(1., 1., 1.); }

real segment(vec2 p, vec2 from, vec2 to) {
  vec2 along = to - from;
  return length(p - from - along * saturate(dot(p - from, along) / dot(along, along)));
}

// The distance to where two shapes overlap, with the corners rounded.
real overlap(vec2 distances, real rounding) {
  vec2 past = distances + vec2(rounding, rounding);
  return length(vec2(max(past.x, 0.), max(past.y, 0.))) + min(max(past.x, past.y), 0.) - rounding;
}

// The point as seen by a figure that faces along x.
vec2 turned(vec2 facing) { return vec2(dot(point, facing), dot(point, vec2(-facing.y, facing.x))); }
vec2 facing() { return vec2(pose.x, pose.y); }

void draw_ring() {
  real distance = abs(length(point) - 1.) - pose.z;
  if (pose.w < 1.) {
    real is_past_end = step(0., turned(unit_vector(pose.w)).x);
    real is_left = step(point.x, 0.);
    distance = distance + 9. * (pose.w < .5 ? max(is_past_end, is_left) : is_past_end * is_left);
  }
  shine(distance, pose.z * 5., .4);
  paint(distance, colour);
}

// The player's gold. A rival is blue, and flat.
vec3 players_tint() {
  vec3 gold = mix(vec3(1., .94 - paper * .2, .5 - paper * .45), colour * vec3(1., .8, .4) * (1. + paper * .6),
                  smoothstep(-.9, 1.2, point.y));
  return mix(gold, colour, step(.5, colour.z));
}

void draw_eater() {
  vec2 p = turned(facing());
  // The eye stays on top whichever way it goes.
  if (pose.x < -.5) p.y = -p.y;
  vec2 jaw = unit_vector(pose.z * .5);
  real mouth = (p.x + .18) * jaw.y - abs(p.y) * jaw.x;
  real body = overlap(vec2(length(p) - 1., mouth), .1);
  shine(length(p) - .6, 1.3, .55 * (1. - smoothstep(-.3, .35, mouth)));
  paint(body, players_tint());
  paint(max(length(p - unit_vector(-.215 - pose.z * .275) * .56) - .135, body), ink());
}

void draw_explorer() {
  shine(length(point) - .5, 1.4, .6);
  real lift = pose.z * .13 * (2. * step(0., point.x) - 1.);
  paint(length(vec2((abs(point.x) - .36) * .72, point.y - .84 + lift)) - .18, vec3(.72, .4, .2));
  paint(length(point - vec2(0., .04)) - .8, players_tint());
  real dome = max(length(point + vec2(0., .14)) - .84, point.y + .24);
  paint(min(dome, segment(point, vec2(-.86, -.24), vec2(.86, -.24)) - .09), mix(vec3(.96, .4, .16), colour * .6, step(.5, colour.z)));
  vec2 face = point - vec2(pose.x * .26, pose.y * .08);
  paint(length(face + vec2(0., .6)) - .26, ink());
  paint(length(face + vec2(0., .6)) - .19, white());
  paint(length(vec2(abs(face.x) - .26, (face.y - .14) * .65)) - .11, ink());
  paint(max(abs(length(face - vec2(0., .3)) - .23) - .04, .43 - face.y), ink());
}

// What sets Key Maze's three kinds of ghost apart even in outline: a nightcap, a feeler, or horns.
real headgear(int mood, vec2 p) {
  if (mood == dreamy) return min(segment(p, vec2(-.2, -.8), vec2(.3, -1.14)) - .24, segment(p, vec2(.3, -1.22), vec2(.8, -1.1)) - .13);
  if (mood == watchful) return min(segment(p, vec2(0., -.9), vec2(0., -1.3)) - .07, length(p + vec2(0., 1.36)) - .18);
  if (mood == horned) return segment(vec2(abs(p.x), p.y), vec2(.5, -.6), vec2(.88, -1.36)) - .36 * saturate(p.y + 1.42);
  return 9.;
}

void draw_ghost() {
  int mood = int(pose.w);
  if (mood != eyes_only) {
    vec2 p = vec2(point.x + pose.x * point.y * .07, point.y);  // it leans into its way
    real hem = .84 + .11 * wave(p.x * 1.512 + pose.z);
    real body = overlap(vec2(length(vec2(p.x, min(p.y + .06, 0.))) - .94, (p.y - hem) * .75), .1);
    shine(length(p) - .5, 1.4, mood == angry ? 1.3 : .6);
    paint(min(body, headgear(mood, p)), mix(mix(colour, white(), .25), colour * (.78 + paper * .4), smoothstep(-1., 1., p.y)));
  }
  vec2 face = point - facing() * .14 + vec2(0., .16);
  vec2 eye = vec2(abs(face.x) - .35, face.y);
  if (mood == scared) {
    real eyes = segment(vec2(eye.x, abs(eye.y)), vec2(-.12, 0.), vec2(.13, .14)) - .065;
    real mouth = abs(length(vec2(face.x, (face.y - .48) * 1.15)) - .13) - .055;
    paint(min(eyes, mouth), mix(white(), vec3(.9, .15, .35), step(.8, colour.x)));
  } else if (mood == watchful) {
    paint(length(vec2(face.x * .85, face.y)) - .42, white());
    paint(length(face - facing() * .17) - .23, ink());
  } else if (mood == dreamy) {
    paint(length(point - vec2(.94, -1.02)) - .2, white());
    paint(max(abs(length(eye) - .2) - .06, -eye.y), ink());
    paint(length(face - vec2(0., .52)) - .1, ink());
  } else {
    if (mood == horned) paint(max(abs(abs(face.x) - .2) * 2.2 + face.y - .76, .44 - face.y) * .5, white());
    real eyes = length(vec2(eye.x, eye.y * .84)) - .27;
    if (mood == angry || mood == horned) eyes = max(eyes, -eye.y - eye.x * .55 - .1);
    vec2 pupil = face - facing() * .12;
    paint(eyes, white());
    paint(max(length(vec2(abs(pupil.x) - .35, pupil.y)) - .145, eyes), mood == eyes_only ? colour * .55 : ink());
  }
}

void draw_key() {
  vec2 p = turned(vec2(.8, -.6));
  real bow = abs(length(p + vec2(.5, 0.)) - .33);
  real teeth = min(segment(p, vec2(.8, 0.), vec2(.8, .36)), segment(p, vec2(.42, 0.), vec2(.42, .3)));
  real body = min(min(bow, teeth), segment(p, vec2(-.17, 0.), vec2(.8, 0.))) - .12;
  shine(body, .8, .5);
  paint(body, mix(vec3(1., .96, .65) - vec3(.1, .3, .6) * paper, colour * vec3(1., .8, .4), smoothstep(-.7, .9, point.y)));
}

void draw_door() {
  real arch = length(vec2(point.x, min(point.y + .14, 0.))) - .86;
  real doorway = max(arch + .17, point.y - 1.);
  shine(length(point) - .4, 1.5, 1.3 * pose.z);
  paint(max(arch, point.y - 1.), vec3(.66, .69, .8) * (1. - paper * .35));
  paint(doorway, mix(white(), colour, smoothstep(0., 1.1, length(point - vec2(0., .5)))));
  real leaf = max(doorway, point.x - .7 + 1.14 * pose.z);
  paint(leaf, vec3(.6, .34, .16) * (1. - .35 * step(.84, fract(point.x * 3. + .42))));
  paint(max(leaf, abs(abs(point.y - .22) - .5) - .05), vec3(.2, .15, .16));
  if (pose.z > 0.) return;
  paint(length(point - vec2(0., .22)) - .33, vec3(1., .85, .3));
  paint(min(length(point - vec2(0., .14)) - .11, segment(point, vec2(0., .14), vec2(0., .38)) - .055), ink());
}

void draw_fruit() {
  real body = length(vec2(abs(point.x) - .16, point.y - .18)) - .66;
  shine(body, .8, .6);
  paint(segment(point, vec2(0., -.4), vec2(.42, -.85)) - .13, vec3(.3, .95, .6));
  paint(body, mix(mix(colour, white(), .4), colour * .8, smoothstep(-.6, .7, point.y + point.x * .4)));
}

real hexagon_edge(vec2 p) { return max(dot(abs(p), vec2(.5, .866)), abs(p.x)) - .866; }

void draw_hexagon() {
  real edge = hexagon_edge(point);
  real line = max(pose.x, pixel) * .5;
  paint(edge, accent * filling);
  cover = cover * filling;
  paint(abs(edge + line) - line, colour);
}

void draw_facets() {
  vec2 p = pose.y == 0. ? point : turned(unit_vector(pose.y));
  real slant = dot(abs(p), vec2(-.866, .5));
  real is_low = step(0., p.y);
  real bit = mix(mix(mix(32., 16., is_low), mix(2., 4., is_low), step(0., p.x)), mix(1., 8., is_low), step(0., slant));
  vec3 tint = mix(accent, colour, step(.5, fract((pose.x + .5) / bit * .5)));
  real seam = max(.008, pixel * .4) - min(abs(p.y), abs(slant));
  paint(max(hexagon_edge(p), seam), tint * (1. + (1. - paper) * (.3 * length(p) - .2)));
}

void draw_triangle() {
  int glazing = int(pose.y);
  vec2 p = vec2(abs(point.x), point.y * pose.x);
  real side = dot(p, vec2(.866, -.5));
  real edge = max(side, p.y) - .5;
  real past_top = dot(p, vec2(.5, .866));
  if (glazing == lit) {
    real seam = mix(abs(past_top), p.x, step(side, p.y));
    real shade = mix(1., mix(.93, .85, step(0., point.x)), step(0., past_top));
    vec3 glass = mix(mix(colour, white(), .6), colour * shade, smoothstep(.2, .56, length(p)));
    paint(edge, glass * (1. - (.42 - .3 * paper) * smoothstep(.5, 1., length(p))));
    paint(max(seam - max(.012, pixel * .4), edge), colour * .6);
    return;
  }
  paint(edge, accent * filling);
  cover = cover * filling;
  if (glazing == hatched)
    paint(max(edge, (abs(fract((point.x + point.y) * 4.5) - .5) - .16) / 6.4), mix(accent, colour, .3));
  real line = max(glazing == framing ? .04 : .016, pixel * .55);
  real along = mix(past_top, p.x, step(side, p.y));
  real gap = glazing == dashed ? (.22 - abs(fract(along * 5.2) - .5)) / 5.2 : real(-1.);
  paint(max(abs(edge + line) - line, gap), colour);
}

void draw_plate() {
  real edge = overlap(vec2((abs(point.x) - 1.) * pose.x, abs(point.y) - 1.), pose.y) + pixel * .5;
  paint(edge, accent * filling);
  cover = cover * filling;
  paint(abs(edge + pose.z * .5) - max(pose.z, pixel) * .5, colour);
}

void draw_shape() {
  light = vec3(0., 0., 0.);
  cover = 0.;
  if (shape == spark) {
    shine(length(point) - .5, 1.4, .9);
    paint(length(point) - 1., colour);
  } else if (shape == ring) {
    draw_ring();
  } else if (shape == eater) {
    draw_eater();
  } else if (shape == ghost) {
    draw_ghost();
  } else if (shape == chevron) {
    vec2 p = turned(facing());
    paint(segment(vec2(p.x, abs(p.y)), vec2(.5, 0.), vec2(-.3, .85)) - .27, colour);
  } else if (shape == alert) {
    paint(length(point) - 1., colour);
    paint(min(segment(point, vec2(0., -.5), vec2(0., .05)), length(point - vec2(0., .52))) - .17, vec3(.85, .1, .25));
  } else if (shape == key) {
    draw_key();
  } else if (shape == door) {
    draw_door();
  } else if (shape == explorer) {
    draw_explorer();
  } else if (shape == cross_mark) {
    paint(segment(abs(point), vec2(0., 0.), vec2(.75, .75)) - .24, colour);
  } else if (shape == fruit) {
    draw_fruit();
  } else if (shape == beam) {
    paint(length(vec2(max(abs(point.x) * (pose.z + 1.) - pose.z, 0.), point.y)) - 1., colour);
  } else if (shape == hexagon) {
    draw_hexagon();
  } else if (shape == facets) {
    draw_facets();
  } else if (shape == triangle) {
    draw_triangle();
  } else if (shape == plate) {
    draw_plate();
  }
}

// NOLINTEND(*-const-correctness, *-member-function*, *-c-style-cast)
