#include "render/tray.hpp"

namespace gridcade::render {
namespace {

float height_of(std::span<const ui::Note> notes, Font font, float width) {
  float height = 0;
  for (const ui::Note& note : notes) height += measure(font, note.text, width).y;
  return height;
}

void draw_notes(Rect room, std::span<const ui::Note> notes) {
  // The largest font in which the first notes, which matter most, have room.
  const std::span first = notes.first(std::min(notes.size(), 3UZ));
  Font font = room.size().y > px(200) ? Font::body : Font::caption;
  if (height_of(first, font, room.size().x) > room.size().y) font = Font::small;
  for (const ui::Note& note : notes) {
    const float height = measure(font, note.text, room.size().x).y;
    if (room.min.y + height > room.max.y + px(2) && &note != notes.data()) return;
    text(font, room.min, anchor::top_left, note.colour, note.text, room.size().x);
    room.min.y += height + px(font == Font::body ? 6 : 0);
  }
}

}  // namespace

void draw_tray(const ui::Frame& frame) {
  const ui::Layout& layout = frame.layout;
  const ui::Tray& tray = frame.hud.tray;

  for (std::size_t index = 0; index < tray.pictures; ++index) {
    const Rect slot = layout.picture(index);
    button(slot, "", index == tray.picked ? Look::chosen : Look::plain);
    if (index == tray.picked)
      ImGui::GetWindowDrawList()->AddRect(im(slot.min), im(slot.max), im(palette::gold), px(9), 0, px(2));
  }
  if (tray.notes != nullptr) draw_notes(layout.notes, *tray.notes);
}

}  // namespace gridcade::render
