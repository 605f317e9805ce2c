// Dear ImGui's triangles.
layout(location = 0) in vec4 place;  // in pixels, then in the font atlas
layout(location = 2) in vec4 colour_in;
layout(location = 6) in vec2 screen;

out vec2 texel;
out vec4 colour;

void main() {
  texel = place.zw;
  colour = colour_in;
  gl_Position = vec4((place.xy / screen * 2. - 1.) * vec2(1, -1), 0, 1);
}
