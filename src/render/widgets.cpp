#include "render/widgets.hpp"

#include <bit>
#include <limits>

#include "render/icons.hpp"

namespace gridcade::render {
namespace {

struct ButtonColours {
  Colour plate;
  Colour ink;
};

ButtonColours colours_of(Look look) {
  constexpr std::array<ButtonColours, 5> by_look{{{palette::panel, palette::quiet},
                                                  {palette::raised, palette::text},
                                                  {palette::cyan, palette::night},
                                                  {palette::panel.faded(0.5F), palette::quiet.faded(0.4F)},
                                                  {palette::night, palette::text}}};
  return by_look[std::to_underlying(look)];
}

}  // namespace

ImU32 im(Colour colour) { return std::bit_cast<ImU32>(themed(colour)); }

void apply_style() {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {};
  style.WindowBorderSize = 0;
  style.FrameRounding = px(9);
  style.DisabledAlpha = 1;
  style.Colors[ImGuiCol_FrameBg] = ImGui::ColorConvertU32ToFloat4(im(palette::raised));
  style.Colors[ImGuiCol_PlotHistogram] = ImGui::ColorConvertU32ToFloat4(im(palette::cyan));
  style.Colors[ImGuiCol_Border] = ImGui::ColorConvertU32ToFloat4(im(palette::outline));
}

Vec2 measure(Font font, std::string_view text, float wrap_width) {
  const float height = font_of(font).FontSize;
  if (text.empty()) return {0, height};
  const ImVec2 size = font_of(font).CalcTextSizeA(height, std::numeric_limits<float>::max(), wrap_width,
                                                  std::to_address(text.begin()), std::to_address(text.end()));
  return {size.x, size.y};
}

Vec2 text(Font font, Vec2 place, Vec2 anchor, Colour colour, std::string_view text, float wrap_width) {
  const Vec2 size = measure(font, text, wrap_width);
  if (text.empty()) return size;
  const Vec2 corner = rounded(place - Vec2{size.x * anchor.x, size.y * anchor.y});
  ImGui::SetCursorScreenPos(im(corner));
  ImGui::PushFont(&font_of(font));
  ImGui::PushStyleColor(ImGuiCol_Text, im(colour));
  ImGui::PushTextWrapPos(wrap_width > 0 ? corner.x + wrap_width : -1);
  ImGui::TextUnformatted(std::to_address(text.begin()), std::to_address(text.end()));
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
  ImGui::PopFont();
  return size;
}

void button(Rect rect, const char* label, Look look, Font font, Vec2 label_anchor) {
  const auto [plate, ink] = colours_of(look);
  // A label at the left leaves room for an icon.
  const float indent = label_anchor == anchor::left ? px(38) : 0;
  if (measure(font, label).x + indent + px(4) > rect.size().x && font == Font::body) font = Font::caption;
  if (measure(font, label).x + indent + px(4) > rect.size().x) font = Font::small;
  ImGui::SetCursorScreenPos(im(rect.min));
  ImGui::PushID(static_cast<int>(rect.min.y) * 16384 + static_cast<int>(rect.min.x));
  ImGui::PushFont(&font_of(font));
  ImGui::PushStyleColor(ImGuiCol_Text, im(ink));
  ImGui::PushStyleColor(ImGuiCol_Button, im(plate));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, im(blend(plate, palette::text, 0.14F)));
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, im(blend(plate, palette::cyan, 0.3F)));
  ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, im(label_anchor));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(indent, px(3)));
  ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, look == Look::chosen ? px(1) : 0);
  ImGui::BeginDisabled(look == Look::unavailable);
  ImGui::Button(label, im(rect.size()));
  if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  ImGui::EndDisabled();
  ImGui::PopStyleVar(3);
  ImGui::PopStyleColor(4);
  ImGui::PopFont();
  ImGui::PopID();
}

void icon_button(Rect rect, Icon icon, const char* label, Look look, std::optional<Colour> icon_colour) {
  const bool is_wide = *label != '\0' && rect.size().x > px(96);

  button(rect, label, look, is_wide ? Font::body : Font::small, is_wide ? anchor::left : Vec2{0.5F, 1});
  const Vec2 centre = rect.centre() - px(0, *label != '\0' ? 7 : 0);
  draw_icon(icon, is_wide ? Vec2{rect.min.x + px(20), rect.centre().y} : centre,
            icon_colour.value_or(colours_of(look).ink));
}

}  // namespace gridcade::render
