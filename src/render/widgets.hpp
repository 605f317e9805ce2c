// Dear ImGui's own widgets in our style, each put where the layout says.
#pragma once

#include <string_view>

#include "render/typeface.hpp"
#include "ui/frame.hpp"
#include "ui/hud_buttons.hpp"

namespace gridcade::render {

using ui::Look;
using view::Colour;
using view::Icon;
using view::Rect;
using view::Vec2;
namespace palette = view::palette;

constexpr ImVec2 im(Vec2 point) { return {point.x, point.y}; }
/// In the player's theme.
ImU32 im(Colour colour);

/// Sets ImGui's style from the theme and the typeface's size.
void apply_style();

/// Which point of a text is put at the given place, as shares of its width and height.
namespace anchor {
inline constexpr Vec2 top_left{0, 0};
inline constexpr Vec2 left{0, 0.5F};
inline constexpr Vec2 centre{0.5F, 0.5F};
inline constexpr Vec2 right{1, 0.5F};
}  // namespace anchor

/// With a `wrap_width`, the text breaks into lines.
Vec2 measure(Font font, std::string_view text, float wrap_width = 0);
/// It is shown as it is, and never read as a label or a format. Returns the size that it took.
Vec2 text(Font font, Vec2 place, Vec2 anchor, Colour colour, std::string_view text, float wrap_width = 0);

/// The label must be a text of our own, and never a user's. It only lights up: the input router handles the click.
void button(Rect rect, const char* label, Look look = Look::plain, Font font = Font::body,
            Vec2 label_anchor = anchor::centre);
/// The label goes beside the icon if the button is wide, and otherwise under it.
void icon_button(Rect rect, Icon icon, const char* label, Look look, std::optional<Colour> icon_colour);

}  // namespace gridcade::render
