#version 300 es
// Draws each `view::Shape` from its distance function. Lengths are in radii, and y points down.
precision highp float;

uniform sampler2D atlas;
in vec2 point;
flat in vec4 pose, colour, accent;
flat in float shape, pixel, paper;
out vec4 result;

const float SPARK = 0., RING = 1., EATER = 2., GHOST = 3., CHEVRON = 4., ALERT = 5.;
const float KEY = 6., PADLOCK = 7., PORTAL = 8., CROSS = 9., FRUIT = 10., BEAM = 11., HEXAGON = 12., PLATE = 13.;
const float ANGRY = 1., SCARED = 2., EYES_ONLY = 3., WATCHFUL = 4.;
const float TURN = 6.2831853;
const vec3 INK = vec3(.04, .05, .16), WHITE = vec3(1);

// Lays paint over what is there, wherever the distance is below zero.
void paint(float distance, vec3 tint) {
  result = mix(result, vec4(tint, 1), clamp(.5 - distance / pixel, 0., 1.));
}

// Adds light around a shape, or on paper a tint; it has faded out before the quad's edge.
void shine(float distance, float width, float strength) {
  float near = clamp(1. - distance / width, 0., 1.);
  result += vec4(colour.rgb, paper) * near * near * near * strength * (1. - paper * .7);
}

float segment(vec2 p, vec2 a, vec2 b) {
  vec2 along = b - a;
  return length(p - a - along * clamp(dot(p - a, along) / dot(along, along), 0., 1.));
}

// The point as seen by a figure that faces along x.
vec2 ahead() {
  return vec2(dot(point, pose.xy), dot(point, vec2(-pose.y, pose.x)));
}

void ring() {
  float distance = abs(length(point) - 1.) - pose.z;
  if (fract(atan(point.x, -point.y) / TURN) > pose.w) return;
  shine(distance, pose.z * 5., .4);
  paint(distance, colour.rgb);
}

void eater() {
  vec2 p = ahead();
  // The eye stays on top whichever way it goes.
  if (pose.x < -.5) p.y = -p.y;
  float half_gape = pose.z * TURN * .5;
  float mouth = dot(vec2(p.x + .18, abs(p.y)), vec2(sin(half_gape), -cos(half_gape)));
  vec2 edges = vec2(length(p) - 1., mouth) + .1;
  float body = length(max(edges, 0.)) + min(max(edges.x, edges.y), 0.) - .1;
  shine(length(p) - .6, 1.3, .55 * (1. - smoothstep(-.3, .35, mouth)));
  paint(body, colour.b > .5 ? colour.rgb : mix(vec3(1, .94, .5) - paper * vec3(0, .2, .45), colour.rgb * vec3(1, .8, .4) * (1. + paper * .6), smoothstep(-.9, 1.2, point.y)));
  float tilt = 1.35 + half_gape * .55;
  paint(max(length(p - .56 * vec2(cos(tilt), -sin(tilt))) - .135, body), INK);
}

void ghost() {
  vec2 p = point, gaze = pose.xy;
  float mood = pose.w;
  if (mood != EYES_ONLY) {
    p.x += gaze.x * p.y * .07;  // it leans into its way
    float hem = .84 + .11 * sin(p.x * 9.5 + pose.z * TURN);
    vec2 edges = vec2(length(vec2(p.x, min(p.y + .06, 0.))) - .94, (p.y - hem) * .75) + .1;
    float body = length(max(edges, 0.)) + min(max(edges.x, edges.y), 0.) - .1;
    shine(length(p) - .5, 1.4, mood == ANGRY ? 1.3 : .6);
    paint(body, mix(mix(colour.rgb, WHITE, .25), colour.rgb * (.78 + paper * .4), smoothstep(-1., 1., p.y)));
  }
  vec2 face = point - gaze * .14 + vec2(0, .16), eye = vec2(abs(face.x) - .35, face.y);
  if (mood == SCARED) {
    vec3 tint = colour.r > .8 ? vec3(.9, .15, .35) : WHITE;
    paint(segment(vec2(eye.x, abs(eye.y)), vec2(-.12, 0), vec2(.13, .14)) - .065, tint);
    paint(abs(length((face - vec2(0, .48)) * vec2(1, 1.15)) - .13) - .055, tint);
    return;
  }
  if (mood == WATCHFUL) {
    paint(length(face * vec2(.85, 1)) - .42, WHITE);
    paint(length(face - gaze * .17) - .23, INK);
    return;
  }
  float brow = mood == ANGRY ? -eye.y - eye.x * .55 - .1 : -1.;
  float white = max(length(eye * vec2(1, .84)) - .27, brow);
  vec2 pupil = face - gaze * .12;
  paint(white, WHITE);
  paint(max(length(vec2(abs(pupil.x) - .35, pupil.y)) - .145, white), mood == EYES_ONLY ? colour.rgb * .55 : INK);
}

void key() {
  vec2 p = mat2(.8, .6, -.6, .8) * point;
  float bow = abs(length(p + vec2(.5, 0)) - .33);
  float teeth = min(segment(p, vec2(.8, 0), vec2(.8, .36)), segment(p, vec2(.42, 0), vec2(.42, .3)));
  float body = min(min(bow, teeth), segment(p, vec2(-.17, 0), vec2(.8, 0))) - .12;
  shine(body, .8, .5);
  paint(body, mix(vec3(1, .96, .65) - paper * vec3(.1, .3, .6), colour.rgb * vec3(1, .8, .4), smoothstep(-.7, .9, point.y)));
}

void padlock() {
  paint(abs(length(point) - 1.) - .04, colour.rgb * .55);
  vec2 p = point - vec2(0, .18);
  paint(max(abs(length(vec2(p.x, min(p.y + .46, 0.))) - .28) - .075, p.y), colour.rgb);
  paint(length(max(abs(p) - vec2(.36, .22), 0.)) - .13, colour.rgb);
  paint(segment(p, vec2(0, -.08), vec2(0, .1)) - .08, INK + paper);
}

void portal() {
  float span = length(point);
  shine(span - .3, 1.6, 1.1);
  paint(span - 1., mix(vec3(paper), colour.rgb, .14));
  paint(max(abs(fract(span * 2.5 + pose.z) - .5) * .4 - .05, span - 1.), colour.rgb * (1.1 - span * .6));
  paint(abs(span - 1.) - .07, colour.rgb);
}

void fruit() {
  vec2 p = vec2(abs(point.x), point.y - .18);
  float body = length(p - vec2(.16, 0)) - .66;
  shine(body, .8, .6);
  paint(segment(point, vec2(0, -.4), vec2(.42, -.85)) - .13, vec3(.3, .95, .6));
  paint(body, mix(mix(colour.rgb, WHITE, .4), colour.rgb * .8, smoothstep(-.6, .7, point.y + point.x * .4)));
}

void hexagon() {
  // Sides are counted clockwise, and the first ends at the top.
  float turns = fract(atan(point.x, -point.y) / TURN - pose.y + 1. / 6.) * 6., along = fract(turns);
  float edge = length(point) * cos((along - .5) * TURN / 6.) - .866;
  if (pose.w == 0.) {
    paint(abs(edge + .015) - max(.012, pixel * .5), colour.rgb);
    return;
  }
  int side = int(pose.x + .5) >> 2 * int(turns) & 3;
  vec3 ground = mix(vec3(.05, .06, .15), vec3(1), paper), dim = mix(vec3(.15, .17, .32), vec3(.72, .74, .84), paper);
  vec3 tint = side == 0 ? dim : mix(dim, side == 1 ? colour.rgb : accent.rgb, along * along);
  paint(edge, mix(ground, colour.rgb, pose.z * (.25 + .3 * length(point))));
  paint(abs(edge + .02) - max(.02, pixel * .5), tint);
}

void plate() {
  vec2 past = abs(point) * vec2(pose.x, 1) - vec2(pose.x, 1) + pose.y;
  float edge = length(max(past, 0.)) + min(max(past.x, past.y), 0.) - pose.y + pixel * .5;
  paint(edge, accent.rgb);
  result *= accent.a;
  paint(abs(edge + pose.z * .5) - max(pose.z, pixel) * .5, colour.rgb);
}

void main() {
  result = vec4(0);
  if (shape == SPARK) {
    shine(length(point) - .5, 1.4, .9);
    paint(length(point) - 1., colour.rgb);
  } else if (shape == RING) {
    ring();
#ifndef NO_FIGURES
  } else if (shape == EATER) {
    eater();
  } else if (shape == GHOST) {
    ghost();
  } else if (shape == ALERT) {
    paint(length(point) - 1., colour.rgb);
    paint(min(segment(point, vec2(0, -.5), vec2(0, .05)), length(point - vec2(0, .52))) - .17, vec3(.85, .1, .25));
  } else if (shape == KEY) {
    key();
  } else if (shape == PORTAL) {
    portal();
  } else if (shape == FRUIT) {
    fruit();
#endif
  } else if (shape == CHEVRON) {
    paint(segment(vec2(ahead().x, abs(ahead().y)), vec2(.5, 0), vec2(-.3, .85)) - .27, colour.rgb);
  } else if (shape == PADLOCK) {
    padlock();
  } else if (shape == CROSS) {
    paint(segment(abs(point), vec2(0), vec2(.75)) - .24, colour.rgb);
  } else if (shape == BEAM) {
    paint(length(vec2(max(abs(point.x) * (pose.z + 1.) - pose.z, 0.), point.y)) - 1., colour.rgb);
  } else if (shape == HEXAGON) {
    hexagon();
  } else if (shape == PLATE) {
    plate();
  } else {
    // A glyph, whose pose is its box in the atlas.
    result = vec4(colour.rgb, 1) * textureLod(atlas, mix(pose.xy, pose.zw, point * .5 + .5), 0.).r;
  }
  result *= colour.a;
}
