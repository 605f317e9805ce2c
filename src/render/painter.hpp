// Our typeface, and the few things that everything in the interface is drawn with.
#pragma once

#include <imgui.h>

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "ui/frame.hpp"

namespace gridcade::render {

using ui::Action;
using ui::Icon;
using view::Colour;
using view::Rect;
using view::Vec2;
namespace palette = view::palette;

/// `heading` and `score` have only capitals, digits and some punctuation.
enum class Font : std::uint8_t { caption, body, heading, score };

/// Which point of a text is put at the given place, as shares of its width and height.
namespace anchor {
inline constexpr Vec2 top_left{0, 0};
inline constexpr Vec2 left{0, 0.5F};
inline constexpr Vec2 centre{0.5F, 0.5F};
inline constexpr Vec2 right{1, 0.5F};
}  // namespace anchor

constexpr ImVec2 im(Vec2 point) { return {point.x, point.y}; }
constexpr ImU32 im(Colour colour) { return std::bit_cast<ImU32>(colour); }

/// Draws into ImGui's current window. Text is only ever drawn as it is: never as a label or a format.
class Painter {
 public:
  /// Rasters the typeface at exactly the sizes it is shown at. Returns whether the atlas has changed.
  bool set_unit(float pixels);
  /// A length in the design's points, as whole pixels.
  [[nodiscard]] float px(float points) const { return std::max(std::rint(points * unit_), points > 0 ? 1.F : 0.F); }
  [[nodiscard]] Vec2 px(float x, float y) const { return {px(x), px(y)}; }
  [[nodiscard]] float unit() const { return unit_; }

  void begin_frame();
  /// Empties a list and draws into it, clipped to an area, with no frame of ImGui. Null goes back to the window.
  void redirect(ImDrawList* list, Rect area = {});
  /// Scales the opacity of everything drawn from now on.
  void set_opacity(float opacity) { opacity_ = opacity; }

  /// With a `wrap_width`, the text breaks into lines.
  [[nodiscard]] Vec2 measure(Font font, std::string_view text, float wrap_width = 0) const;
  /// Returns the size that it took.
  Vec2 text(Font font, Vec2 place, Vec2 anchor, Colour colour, std::string_view text, float wrap_width = 0);
  /// One line, cut short with an ellipsis if it is wider than `width`.
  void line(Font font, Vec2 place, Vec2 anchor, Colour colour, std::string_view text, float width);
  /// Turns a scene's labels into sprites of their glyphs, so that text on the board needs no run of ImGui.
  void letter(view::Scene& scene) const;

  void box(Rect rect, Colour fill, float corner_points);
  void frame(Rect rect, Colour line, float corner_points, float line_points = 1);
  [[nodiscard]] ImU32 ink(Colour colour) const { return im(themed(colour).faded(opacity_)); }

  /// Has the renderer draw a scene at this depth. It may change later, without the interface being drawn again.
  void place(const view::Scene& scene) const;
  /// An empty scene to `place`, which lasts until the next frame of the interface.
  view::Scene& new_scene(Rect area, view::Camera camera = {});

 private:
  [[nodiscard]] ImDrawList& canvas() const { return list_ != nullptr ? *list_ : *ImGui::GetWindowDrawList(); }
  void letter(const view::Label& label, view::Scene& scene) const;
  [[nodiscard]] ImFont& font_of(Font font) const { return *fonts_[std::to_underlying(font)]; }

  ImDrawList* list_ = nullptr;
  float unit_ = 0;
  float opacity_ = 1;
  std::array<ImFont*, 4> fonts_ = {};
  std::vector<std::unique_ptr<view::Scene>> scenes_;
  std::size_t scenes_used_ = 0;
};

}  // namespace gridcade::render
