// Spreads one `view::Sprite` over the four corners of a quad.
layout(location = 0) in vec4 box;  // centre and radii, in pixels
layout(location = 1) in vec4 pose_in;
layout(location = 2) in vec4 colour_in;
layout(location = 3) in vec4 accent_in;
layout(location = 4) in float shape_in;
layout(location = 5) in float reach;
layout(location = 6) in vec3 screen;  // its size, and 1 if its ground is light

out vec2 point;  // from -1 to 1 across the radii
flat out vec4 pose;
flat out vec3 colour, accent;
flat out float opacity, filling, pixel, pixels, paper;
flat out int shape;

// As `view::Shape`.
const int beam = 11, plate = 15;

void main() {
  shape = int(shape_in);
  // A pixel more, for the smoothing of edges.
  point = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2. - 1.) * (reach + float(shape < plate) / box.zw);
  vec2 offset = point * box.zw;
  if (shape == beam) offset = mat2(pose_in.xy, -pose_in.y, pose_in.x) * offset;
  pose = pose_in;
  colour = colour_in.rgb;
  opacity = colour_in.a;
  accent = accent_in.rgb;
  filling = accent_in.a;
  paper = screen.z;
  pixels = box.w;
  pixel = 1. / box.w;
  gl_Position = vec4(((box.xy + offset) / screen.xy * 2. - 1.) * vec2(1, -1), 0, 1);
}
