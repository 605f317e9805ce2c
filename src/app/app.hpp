// The page's program: it joins input, the game, the picture and the sound.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/address.hpp"
#include "app/display.hpp"
#include "app/screen.hpp"
#include "platform/speaker.hpp"

namespace gridcade::app {

class App final : public platform::PageListener {
 public:
  App(std::unique_ptr<Screen> screen, std::string_view fragment);

  bool frame(double seconds) override;
  void resized(view::Vec2 size, float pixel_ratio) override { display_.resize(size, pixel_ratio); }
  void graphics_restored() override { display_.restore(); }
  bool key_pressed(const platform::Key& key) override;
  void key_released(std::string_view place) override { held_.release(place); }
  void pointer_changed(const platform::Pointer& pointer) override;
  void interrupted() override;
  void navigated(std::string_view fragment) override;
  std::string state_json() override;

 private:
  [[nodiscard]] Session new_session() const;
  [[nodiscard]] std::optional<ui::Dialog> dialog() const;
  [[nodiscard]] ui::Action action_of(const platform::Key& key) const;
  void perform(ui::Action action);
  void steer_toward(Direction way);
  void show(ui::Dialog notice);
  void show_complaints();
  void pause_if_running();

  std::unique_ptr<Screen> screen_;
  Address address_;
  Session session_;
  /// Help, or a message. It is in front of the dialogs that follow from the game's state.
  std::optional<ui::Dialog> notice_;

  HeldKeys held_;
  Swipe swipe_;
  bool by_touch_ = platform::expects_touch();

  Display display_;
  view::Effects effects_;
  platform::Speaker speaker_;
  std::vector<view::Cue> cues_;
};

}  // namespace gridcade::app
