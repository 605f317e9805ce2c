#include "render/widgets.hpp"

namespace gridcade::render {
namespace {

constexpr float corner = 9;
constexpr float cap_height = 20;
constexpr float cap_gap = 3;

/// Calls `visit` with each key and the offset and width of its cap, and returns the width of all.
float lay_out_caps(const Painter& painter, std::span<const std::string> keys, auto visit) {
  float offset = 0;
  for (const std::string& key : keys) {
    const float width =
        std::max(painter.measure(Font::caption, key).x + painter.px(key.size() > 3 ? 12 : 6), painter.px(cap_height));
    visit(key, offset, width);
    offset += width + (&key == &keys.back() ? 0 : painter.px(cap_gap));
  }
  return offset;
}

}  // namespace

Touch clickable(Rect rect) {
  ImGui::SetCursorScreenPos(im(rect.min));
  ImGui::PushID(static_cast<int>(rect.min.y) * 16384 + static_cast<int>(rect.min.x));
  const bool clicked = ImGui::InvisibleButton("", im(rect.size()));
  ImGui::PopID();
  const bool hovered = ImGui::IsItemHovered();
  if (hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return {hovered, ImGui::IsItemActive(), clicked};
}

Colour plate_colour(Touch touch, Colour resting) {
  if (touch.held) return blend(resting, palette::cyan, 0.3F);
  return touch.hovered ? blend(resting, palette::text, 0.14F) : resting;
}

bool icon_button(Painter& painter, Rect rect, Icon icon, std::string_view text, std::string_view cap) {
  const Touch touch = clickable(rect);
  const Colour colour = touch.hovered ? palette::text : palette::quiet;
  const Vec2 start{rect.min.x, rect.centre().y};
  const bool has_text = !text.empty() && rect.size().x > painter.px(93);
  painter.box(rect, plate_colour(touch), corner);
  draw_icon(painter, icon, has_text ? start + painter.px(17, 0) : rect.centre() - painter.px(cap.empty() ? 0 : 6, 0),
            colour);
  if (has_text)
    painter.line(Font::caption, start + painter.px(32, 0), anchor::left, colour, text, rect.size().x - painter.px(33));
  if (!cap.empty()) {
    painter.text(Font::caption, rect.max - painter.px(5, 2), {1, 1}, palette::quiet.faded(0.7F), cap);
  }
  return touch.clicked;
}

Rect part_of(Rect row, std::size_t index, std::size_t count, float gap) {
  const float pitch = (row.size().x + gap) / static_cast<float>(count);
  const float left = row.min.x + pitch * static_cast<float>(index);
  return {{std::rint(left), row.min.y}, {std::rint(left + pitch - gap), row.max.y}};
}

bool button(Painter& painter, Rect rect, std::string_view text, Emphasis emphasis) {
  const Touch touch = clickable(rect);
  constexpr std::array plates{palette::raised, palette::cyan};
  painter.box(rect, plate_colour(touch, plates[std::to_underlying(emphasis)]), corner);
  const Font font = painter.measure(Font::body, text).x + painter.px(8) > rect.size().x ? Font::caption : Font::body;
  painter.line(font, rect.centre(), anchor::centre, emphasis == Emphasis::plain ? palette::text : palette::night, text,
               rect.size().x);
  return touch.clicked;
}

float key_caps_width(const Painter& painter, std::span<const std::string> keys) {
  return lay_out_caps(painter, keys, [](std::string_view, float, float) {});
}

void key_caps(Painter& painter, Vec2 place, std::span<const std::string> keys) {
  lay_out_caps(painter, keys, [&](std::string_view key, float offset, float width) {
    const float height = painter.px(cap_height);
    const Rect cap = Rect::at(rounded(place + Vec2{offset, -height / 2}), {width, height});
    painter.box(cap, palette::raised, 5);
    painter.text(Font::caption, cap.centre(), anchor::centre, palette::text, key);
  });
}

BareWindow::BareWindow(const char* name, Rect rect, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(im(rect.min));
  ImGui::SetNextWindowSize(im(rect.size()));
  ImGui::Begin(name, nullptr,
               flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoScrollWithMouse);
}

}  // namespace gridcade::render
