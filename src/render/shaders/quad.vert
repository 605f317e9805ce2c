#version 300 es
// Spreads one `view::Sprite` over the four corners of a quad.
layout(location = 0) in vec4 box;  // centre and radii, in pixels
layout(location = 1) in vec4 pose_in;
layout(location = 2) in vec4 colour_in;
layout(location = 3) in vec4 accent_in;
layout(location = 4) in float shape_in;
layout(location = 5) in vec3 screen;  // its size, and 1 if its ground is light

out vec2 point;  // from -1 to 1 across the radii
flat out vec4 pose, colour, accent;
flat out float shape, pixel, paper;

// As `view::Shape`.
const float BEAM = 11., HEXAGON = 12.;

void main() {
  // The quad's size in radii. Figures need room for their glow.
  float reach = shape_in < BEAM ? 2. : 1.;
  vec2 margin = shape_in == BEAM || shape_in == HEXAGON ? 1. / box.zw : vec2(0);
  point = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2. - 1.) * (reach + margin);
  vec2 offset = point * box.zw;
  if (shape_in == BEAM) offset = mat2(pose_in.xy, -pose_in.y, pose_in.x) * offset;
  pose = pose_in;
  colour = colour_in;
  accent = accent_in;
  shape = shape_in;
  paper = screen.z;
  pixel = 1. / box.w;
  gl_Position = vec4(((box.xy + offset) / screen.xy * 2. - 1.) * vec2(1, -1), 0, 1);
}
