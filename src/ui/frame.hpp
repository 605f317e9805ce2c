// All that the canvas shows at one moment, and all that can be heard and felt.
#pragma once

#include "input/intent.hpp"
#include "ui/hud.hpp"
#include "ui/layout.hpp"
#include "view/sound.hpp"

namespace gridcade::ui {

struct Frame {
  /// In pixels, and the pixels to a point.
  view::Vec2 size;
  float unit = 1;
  std::vector<Tab> tabs;
  Hud hud;
  input::Keymap keymap;
  Layout layout;
  view::Scene board;
  /// The tray's.
  view::Scene pictures;
  /// What the pointer has done since the last frame, so that the HUD's buttons can light up.
  std::vector<input::Point> pointer;
};

struct Sound {
  /// To play now.
  std::vector<view::Cue> cues;

  view::Music music = {};
  /// To be felt now, on the device that the player has used last.
  int vibration_ms = 0;
  input::Device vibrating = input::Device::keyboard;
  /// Every sound holds where it is.
  bool is_paused = false;
  /// When this changes, all but the music is cut off.
  Hash scene = {};
  /// From 0, which is silence, to 1.
  float effects_volume = 1;
  float music_volume = 1;
};

}  // namespace gridcade::ui
