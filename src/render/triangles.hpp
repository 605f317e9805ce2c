// Dear ImGui's output, one triangle at a time.
#pragma once

#include <imgui.h>

#include <array>

#include "render/box.hpp"

namespace gridcade::render {

using Triangle = std::array<ImDrawVert, 3>;

inline Box clip_of(const ImDrawCmd& command) {
  return Box::around({{command.ClipRect.x, command.ClipRect.y}, {command.ClipRect.z, command.ClipRect.w}});
}

/// Calls `visit(triangle, box)` for each triangle that may paint in the area, with the box in which it may.
void for_each_triangle(const ImDrawList& list, Box area, auto visit) {
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const Box clip = clip_of(command).within(area);
    if (clip.is_empty()) continue;
    const ImDrawIdx* index = list.IdxBuffer.Data + command.IdxOffset;
    for (const ImDrawIdx* const end = index + command.ElemCount; index != end; index += 3) {
      const ImDrawVert& a = list.VtxBuffer.Data[index[0]];
      const ImDrawVert& b = list.VtxBuffer.Data[index[1]];
      const ImDrawVert& c = list.VtxBuffer.Data[index[2]];
      const view::Rect bounds = view::Rect{{a.pos.x, a.pos.y}, {a.pos.x, a.pos.y}}
                                    .including({b.pos.x, b.pos.y})
                                    .including({c.pos.x, c.pos.y});
      if (const Box box = Box::around(bounds).within(clip); !box.is_empty()) visit(Triangle{a, b, c}, box);
    }
  }
}

}  // namespace gridcade::render
