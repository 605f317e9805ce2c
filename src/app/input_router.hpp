// Takes every input, in the order in which it was made, to the dialog that is shown or else to the screen.
#pragma once

#include <list>
#include "app/frame_builder.hpp"
#include "flow/dialogs.hpp"
#include "input/devices.hpp"
#include "menus/screen_shortcuts.hpp"

namespace gridcade::app {

class InputRouter {
 public:
  using Input = std::variant<input::Signal, DialogEvent>;

  InputRouter(Page page, const screens::Navigator& navigator, menus::ScreenShortcuts& shortcuts, Dialogs& dialogs,
              FrameBuilder& frames, input::Devices& devices, const input::Bindings& bindings)
      : page_(page),
        navigator_(&navigator),
        table_(&shortcuts),
        dialogs_(&dialogs),
        frames_(&frames),
        devices_(&devices),
        bindings_(&bindings) {}

  void enqueue(Input input) { waiting_.push_back(std::move(input)); }
  /// What an input means is decided only now, since the one before may have opened a dialog or changed the screen.
  /// Returns whether there was one.
  bool handle_next();
  /// For when the page loses focus.
  void release_all();
  /// The pointer will have to be judged by a new frame.
  void note_change() { is_frame_stale_ = true; }
  void note_frame() { is_frame_stale_ = false; }

  /// Whether a button would do anything now.
  bool takes(const input::Button& button);
  /// For texts that speak of the screen, whatever modal dialog is open.
  input::Keymap screen_keymap();

 private:
  [[nodiscard]] screens::GameTab& tab() const { return navigator_->shown_tab(); }
  [[nodiscard]] bool is_modal() const;
  /// Those that the status dialog takes.
  [[nodiscard]] input::ActiveControls status_controls() const;
  input::ActiveControls active_controls();

  void handle(const input::Signal& signal);
  void handle(const DialogEvent& event);
  /// Returns whether it was one of the dialog's.
  bool press_in_dialog(const input::Control& control);
  /// As if the control's key were tapped on the screen.
  void use(const input::Control* control);
  void press_on_screen(const input::Press& press);
  void handle(const input::Press& press);
  void handle(const input::Release& release);
  void handle(const input::Point& point);
  void handle(const input::Pinch& pinch);
  /// Returns whether the HUD has taken it.
  bool point_at_hud(const input::Point& point, const ui::Frame& frame);

  Page page_;
  const screens::Navigator* navigator_;
  menus::ScreenShortcuts* table_;
  Dialogs* dialogs_;
  FrameBuilder* frames_;
  input::Devices* devices_;
  const input::Bindings* bindings_;

  std::list<Input> waiting_;
  screens::Shortcuts shortcuts_;
  /// The status dialog's controls, and then the screen's.
  std::vector<const input::Control*> screen_controls_;
  bool is_frame_stale_ = true;
  /// The dialog that was shown as a button last went down. Holding that button does nothing in any other.
  std::optional<int> pressed_in_;
  /// What the pointer has gone down on.
  const input::Control* pressed_button_ = nullptr;
  bool is_scrubbing_ = false;
};

}  // namespace gridcade::app
