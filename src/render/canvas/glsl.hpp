// As much of GLSL as the shapes need, so that C++ can compile them too. A `real` holds the values of four pixels, and
// each operation on it is one SIMD instruction.
#pragma once

namespace gridcade::render::glsl {

using Floats [[gnu::vector_size(16)]] = float;

struct real {
  real() = default;
  // NOLINTBEGIN(google-explicit-constructor): as in GLSL, a number is a `real`
  real(Floats values) : lanes(values) {}
  real(double value) : lanes(static_cast<float>(value) - Floats{}) {}
  // NOLINTEND(google-explicit-constructor)

  Floats lanes = {};
};

inline real operator+(real a, real b) { return a.lanes + b.lanes; }
inline real operator-(real a, real b) { return a.lanes - b.lanes; }
inline real operator*(real a, real b) { return a.lanes * b.lanes; }
inline real operator/(real a, real b) { return a.lanes / b.lanes; }
inline real operator-(real a) { return -a.lanes; }

inline real min(real a, real b) { return b.lanes < a.lanes ? b.lanes : a.lanes; }
inline real max(real a, real b) { return a.lanes < b.lanes ? b.lanes : a.lanes; }
inline real step(real edge, real a) { return a.lanes < edge.lanes ? Floats{} : real(1).lanes; }
inline real abs(real a) { return __builtin_elementwise_abs(a.lanes); }
inline real sqrt(real a) { return __builtin_elementwise_sqrt(a.lanes); }
inline real fract(real a) { return a.lanes - __builtin_elementwise_floor(a.lanes); }
inline real saturate(real a) { return min(max(a, 0), 1); }
inline real mix(real from, real to, real share) { return from + (to - from) * share; }

inline real smoothstep(real from, real to, real a) {
  const real share = saturate((a - from) * (1 / (to - from)));
  return share * share * (3 - 2 * share);
}

/// As `view::wave`.
inline real wave(real turns) {
  const real offset = 2 * fract(turns + .5) - 1;
  const real parabola = 4 * offset * (1 - abs(offset));
  return parabola * (.775 + .225 * abs(parabola));
}

struct vec2 {
  real x;
  real y;
};

inline vec2 operator+(vec2 a, vec2 b) { return {a.x + b.x, a.y + b.y}; }
inline vec2 operator-(vec2 a, vec2 b) { return {a.x - b.x, a.y - b.y}; }
inline vec2 operator*(vec2 a, real factor) { return {a.x * factor, a.y * factor}; }
inline vec2 abs(vec2 a) { return {abs(a.x), abs(a.y)}; }
inline real dot(vec2 a, vec2 b) { return a.x * b.x + a.y * b.y; }
inline real length(vec2 a) { return sqrt(dot(a, a)); }
inline vec2 unit_vector(real turns) { return {wave(turns + .25), wave(turns)}; }

struct vec3 {
  real x;
  real y;
  real z;
};

inline vec3 operator+(vec3 a, vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline vec3 operator-(vec3 a, vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline vec3 operator*(vec3 a, vec3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
inline vec3 operator*(vec3 a, real factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
inline vec3 mix(vec3 from, vec3 to, real share) { return from + (to - from) * share; }

}  // namespace gridcade::render::glsl
