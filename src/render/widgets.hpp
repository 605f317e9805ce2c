// Buttons and key caps in our own look. Dear ImGui supplies their behaviour.
#pragma once

#include <cstdint>
#include <string_view>

#include "render/icons.hpp"

namespace gridcade::render {

/// How the pointer stands to something that can be clicked.
struct Touch {
  bool hovered = false;
  bool held = false;
  bool clicked = false;
};

/// Makes a place clickable. The place is its identity, so no text ever becomes an ImGui label.
Touch clickable(Rect rect);

/// The plate behind a button, lit as the pointer says.
Colour plate_colour(Touch touch, Colour resting = palette::panel);

/// With `text`, the icon is at the left and the text follows. A key's `cap` goes at the right.
bool icon_button(Painter& painter, Rect rect, Icon icon, std::string_view text = {}, std::string_view cap = {});

/// One of `count` equal parts of a row.
Rect part_of(Rect row, std::size_t index, std::size_t count, float gap);

enum class Emphasis : std::uint8_t { plain, chosen };

bool button(Painter& painter, Rect rect, std::string_view text, Emphasis emphasis);

float key_caps_width(const Painter& painter, std::span<const std::string> keys);
/// `place` is the middle of the left edge.
void key_caps(Painter& painter, Vec2 place, std::span<const std::string> keys);

/// An ImGui window without any decoration, for as long as this lives.
class BareWindow {
 public:
  BareWindow(const char* name, Rect rect, ImGuiWindowFlags flags);
  BareWindow(const BareWindow&) = delete;
  BareWindow& operator=(const BareWindow&) = delete;
  ~BareWindow() { ImGui::End(); }
};

}  // namespace gridcade::render
