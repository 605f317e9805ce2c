// Takes the devices' signals to the top dialog, or else to the screen.
#pragma once

#include "app/navigator.hpp"
#include "app/preferences.hpp"
#include "input/devices.hpp"

namespace gridcade::app {

class InputRouter {
 public:
  using Perform = std::function<void(const ui::Action&)>;

  /// The frame tells where the board is, and takes the pointer for the HUD.
  InputRouter(Navigator& navigator, Preferences& preferences, Services& services, ui::Frame& frame, Perform perform);

  /// While a short task runs, signals wait for it, so that no key is lost or goes to the game that is being left.
  void enqueue(const input::Signals& signals);
  /// Handles the next signal whose turn has come, and returns whether there was one.
  bool handle_next();
  /// As if the control's key were tapped.
  void use(const input::Control& control);
  /// For when the page loses focus.
  void release_all();

  /// Whether a button would do anything now.
  bool takes(const input::Button& button);
  /// For texts that speak of the screen, whatever modal dialog is open.
  input::Keymap screen_keymap();
  [[nodiscard]] input::Devices& devices() { return devices_; }

 private:
  const Shortcuts& active_shortcuts();
  /// The control for which the top dialog asks for a key.
  [[nodiscard]] const input::Control* control_to_bind() const;
  bool try_to_bind(const input::Signal& signal);
  void handle(const input::Press& press);
  void handle(const input::Release& release);
  void handle(const input::Point& point);
  void handle(const input::Pinch& pinch);

  Navigator* navigator_;
  Preferences* preferences_;
  Services* services_;
  ui::Frame* frame_;
  Perform perform_;

  input::Devices devices_;
  std::list<input::Signal> waiting_;
  Shortcuts screen_shortcuts_;
  Shortcuts dialog_shortcuts_;
};

}  // namespace gridcade::app
