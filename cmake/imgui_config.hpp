// Dear ImGui's settings. It keeps parts of the C library out of the page that only unused features would call.
#pragma once

#include <math.h>
#include <stdio.h>

#define IMGUI_DISABLE_DEMO_WINDOWS
#define IMGUI_DISABLE_DEBUG_TOOLS
#define IMGUI_DISABLE_OBSOLETE_FUNCTIONS
#define IMGUI_DISABLE_OBSOLETE_KEYIO
#define IMGUI_DISABLE_FILE_FUNCTIONS

#ifdef GRIDCADE_BUILDING_IMGUI
// These read and write .ini files and logs, and name child windows and pop-ups. The page has none of those.
#define sscanf(...) 0
#define vsnprintf(...) 0

// Corners and icons are a few pixels wide, so a sine that is good to a thousandth will do.
inline float rough_sine(float radians) {
  const float turns = radians / 6.2831853F;
  const float offset = 2 * (turns - rintf(turns));
  const float parabola = 4 * offset * (1 - fabsf(offset));
  return parabola * (0.775F + 0.225F * fabsf(parabola));
}
#define sinf(radians) rough_sine(radians)
#define cosf(radians) rough_sine((radians) + 1.5707963F)
#endif
