// Describes the page as plain data, for the canvas and the speaker.
#pragma once

#include "menus/preferences.hpp"
#include "screens/navigator.hpp"

namespace gridcade::app {

class FrameBuilder {
 public:
  FrameBuilder(const screens::Navigator& navigator, const menus::Preferences& preferences);

  void resize(view::Vec2 size, float pixel_ratio);
  /// Makes the whole frame anew. The view glides for `seconds`.
  void build(const input::Keymap& keymap, float seconds);
  /// Whether building it now would change the HUD.
  [[nodiscard]] bool is_hud_stale(const input::Keymap& keymap);
  /// Its cues are those since the last call.
  void take_sound(ui::Sound& sound) const;

  [[nodiscard]] ui::Frame& frame() { return frame_; }

 private:
  ui::Hud hud(const input::Keymap& keymap);

  const screens::Navigator* navigator_;
  const menus::Preferences* preferences_;
  ui::Frame frame_;
  /// The frame's keymap points to these.
  std::vector<const input::Control*> controls_;
  float pixel_ratio_ = 1;
};

}  // namespace gridcade::app
