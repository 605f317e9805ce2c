#include "app/frame_builder.hpp"

namespace gridcade::app {
namespace {

namespace setting = menus::setting;

void draw_screen(screens::Screen& screen, float seconds, bool expects_touch, ui::Frame& frame) {
  view::Framing framing = screen.framing();
  // Only for fingers, since keys have their directions printed on them.
  framing.may_turn &= expects_touch && frame.size.y > 1.2F * frame.size.x;
  framing.is_played = screen.status_kind() != screens::StatusKind::ending;
  const ui::Tray& tray = frame.hud.tray;
  // A narrow board gets some room at its sides, to be zoomed into.
  const view::Vec2 extent = view::extent_of(framing.board);
  const view::Vec2 shape{std::max(extent.x, extent.y * 0.7F), extent.y};
  frame.layout = ui::lay_out(frame.size, frame.unit,
                             {shape, frame.hud.bar.has_value(), tray.pictures, !tray.tools.empty(),
                              screen.status_kind() != screens::StatusKind::none, frame.tabs.size()});
  const view::Rect area = frame.layout.board;
  const view::Camera camera = screen.viewport().follow(framing, area, frame.unit, seconds);
  // The glow of a board that is all in sight may shine beyond its area, under the HUD.
  const view::Rect with_glow = area.grown(std::ceil(camera.cell_size * 0.6F));
  const bool is_in_sight = !framing.interest && area.contains(camera.to_screen({})) &&
                           area.contains(camera.to_screen(extent - view::Vec2{1, 1}));
  frame.board.begin(is_in_sight ? with_glow : area, camera);
  screen.draw(frame.board);
  frame.pictures.begin({{}, frame.size});
  for (std::size_t index = 0; index < tray.pictures; ++index) {
    frame.pictures.set_camera({rounded(frame.layout.picture(index).centre()), frame.layout.first_picture.size().x});
    screen.draw_picture(index, frame.pictures);
  }
}

void add_main_modes(screens::GameTab& tab, ui::Hud& hud) {
  for (const screens::ModeOffer& mode : tab.definition().modes)
    hud.main_modes.add_if_room({mode.emblem, mode.title, tab.is_playing() && mode.has_started(tab.slot().game())});
}

}  // namespace

FrameBuilder::FrameBuilder(const screens::Navigator& navigator, const menus::Preferences& preferences)
    : navigator_(&navigator), preferences_(&preferences) {
  for (const auto& tab : navigator.tabs()) frame_.tabs.push_back({tab->kind().title, tab->definition().emblem});
}

void FrameBuilder::resize(view::Vec2 size, float pixel_ratio) {
  frame_.size = size;
  pixel_ratio_ = pixel_ratio;
}

ui::Hud FrameBuilder::hud(const input::Keymap& keymap) {
  controls_.assign(keymap.active.begin(), keymap.active.end());
  frame_.keymap = {keymap.bindings, controls_, keymap.device};
  screens::Screen& screen = navigator_->shown_tab().screen();
  ui::Hud hud{.game = navigator_->shown_index(), .keymap = &frame_.keymap};
  hud.appearance =
      Hasher()
          .add(preferences_->revision(), frame_.keymap.device, navigator_->generation(), screen.status_kind())
          .result();
  screen.describe(hud);
  // A task, or the test of a draft, has its own way on.
  if (hud.modes.control == &input::control::modes) add_main_modes(navigator_->shown_tab(), hud);
  if (screen.status_kind() != screens::StatusKind::none) hud.tray = {};
  return hud;
}

void FrameBuilder::build(const input::Keymap& keymap, float seconds) {
  frame_.unit = ui::unit_for(frame_.size, pixel_ratio_, preferences_->share(setting::size));
  frame_.hud = hud(keymap);
  draw_screen(navigator_->shown_tab().screen(), seconds, preferences_->expects_touch(), frame_);
}

bool FrameBuilder::is_hud_stale(const input::Keymap& keymap) { return hud(keymap) != frame_.hud; }

void FrameBuilder::take_sound(ui::Sound& sound) const {
  const float audible = (*preferences_)[setting::muted] == 0 ? 1 : 0;
  sound.cues.clear();
  sound = {.cues = std::move(sound.cues),
           .vibrating = frame_.keymap.device,
           .scene = Hasher().add(navigator_->generation()).result(),
           .effects_volume = audible * preferences_->share(setting::effects),
           .music_volume = audible * preferences_->share(setting::music)};
  navigator_->shown_tab().screen().take_sound(sound);
  if ((*preferences_)[setting::vibration] == 0 || sound.vibrating == input::Device::keyboard) sound.vibration_ms = 0;
}

}  // namespace gridcade::app
