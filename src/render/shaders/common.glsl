#version 300 es
// The start of every shader. canvas/glsl.hpp has the same words for C++.
precision highp float;

#define real float

real saturate(real value) { return clamp(value, 0., 1.); }
real wave(real turns) { return sin(turns * 6.2831853); }
vec2 unit_vector(real turns) { return vec2(wave(turns + .25), wave(turns)); }
