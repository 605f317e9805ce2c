#include "app/frame_builder.hpp"

namespace gridcade::app {

ui::Hud hud_of(Navigator& navigator, const Preferences& preferences, const input::Keymap& keymap) {
  ui::Hud hud{.game = navigator.tab_index(), .keymap = &keymap};
  hud.appearance =
      Hasher()
          .add(preferences.revision(), keymap.device, navigator.generation(), navigator.screen().status_kind())
          .result();
  navigator.screen().describe(hud);
  if (is_beside_board(navigator.screen().status_kind())) hud.tray = {};
  return hud;
}

void draw_screen(Screen& screen, float seconds, ui::Frame& frame) {
  const view::Framing framing = screen.framing();
  const ui::Tray& tray = frame.hud.tray;
  // A narrow board gets some room at its sides, to be zoomed into.
  const view::Vec2 extent = view::extent_of(framing.board);
  const view::Vec2 shape{std::max(extent.x, extent.y * 0.7F), extent.y};
  frame.layout = ui::lay_out(frame.size, frame.unit,
                             {shape, frame.hud.bar.has_value(), tray.pictures, !tray.tools.empty(),
                              is_beside_board(screen.status_kind()), frame.tabs.size()});
  frame.board.begin(frame.layout.board, screen.viewport().follow(framing, frame.layout.board, frame.unit, seconds));
  screen.draw(frame.board);
  frame.pictures.begin({{}, frame.size});
  for (std::size_t index = 0; index < tray.pictures; ++index) {
    frame.pictures.set_camera({rounded(frame.layout.picture(index).centre()), frame.layout.first_picture.size().x});
    screen.draw_picture(index, frame.pictures);
  }
}

void take_sound(Navigator& navigator, const Preferences& preferences, ui::Sound& sound) {
  const float audible = preferences[setting::muted] == 0 ? 1 : 0;
  sound.cues.clear();
  sound = {.cues = std::move(sound.cues),
           .scene = Hasher().add(navigator.generation()).result(),
           .effects_volume = audible * preferences.share(setting::effects),
           .music_volume = audible * preferences.share(setting::music)};
  navigator.screen().take_sound(sound);
}

}  // namespace gridcade::app
