// The page's program. Events come in here, each action goes to its one owner, and what to show comes out as data.
#pragma once

#include "app/announcer.hpp"
#include "app/autosave.hpp"
#include "app/dialogs/opener.hpp"
#include "app/file_opener.hpp"
#include "app/input_router.hpp"

namespace gridcade::app {

/// Its parts point to each other, so it stays where it was made.
class App {
 public:
  /// Both must outlive it. It starts to bring back what is stored.
  App(Host& host, std::span<const GameDefinition> games);
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App() = default;

  // The player's devices.

  /// Returns whether the key is ours; the browser keeps all others.
  bool key_down(const input::KeyEvent& key);
  void key_up(const input::KeyUpEvent& key) { take(input::Devices::take(key)); }
  void pointer(const input::PointerEvent& event);
  void wheel(const input::WheelEvent& event) { take(input_.devices().take(event)); }
  /// Returns whether any button has changed.
  bool gamepad(const input::GamepadEvent& state);
  /// For a button of the HUD, and for Esc or a click beside a dialog.
  void perform(const ui::Action& action);
  void press_dialog_button(int index);
  DialogStack& dialogs() { return services_.dialogs; }

  // The browser.

  void resize(view::Vec2 size, float pixel_ratio);
  void system_preferences_changed();
  /// The player can no longer see the game or reach it with keys, and the page may be about to close.
  void interrupt();
  /// Another tab may have changed what is stored.
  void storage_changed();
  void address_changed();
  /// Files that were chosen or dropped together come one by one, each with the number of those that follow it.
  void open_file(std::string_view text, std::string_view name, std::size_t files_left = 0);
  void open_link(std::string_view text, bool is_whole);
  void link_finished(LinkOutcome outcome);
  /// A timer or the database has something new. Returns whether that calls for a frame.
  bool wake();

  // Output.

  /// Lets time pass, and fills `frame()` and `sound()`. Returns whether it wants another frame.
  bool advance(double seconds);
  [[nodiscard]] ui::Frame& frame() { return frame_; }
  [[nodiscard]] const ui::Sound& sound() const { return sound_; }
  /// Whether it waits for the database, or has long work to do.
  [[nodiscard]] bool is_busy() const { return services_.tasks.is_busy() || !services_.data.is_idle(); }

  // For `window.gridcade`.

  std::string state_json();
  std::string replay_text() { return write_recording(navigator_.game_screen().playback().recording()); }
  void seek(Tick tick);
  void export_data();

 private:
  void take(const input::Signals& signals);
  void dispatch(const ui::Action& action);
  void dispatch(ui::DialogAction action);
  void dispatch(ui::PageAction action);
  /// Does the work and the input that are waiting, and brings the dialogs and the timer up to date. It ends every
  /// event.
  bool settle();
  void update_dialogs();
  void publish_dialogs();
  void update_language();

  Services services_;
  Preferences preferences_;
  Navigator navigator_;
  StoredItems items_;
  Classroom classroom_;
  Router router_;
  Visit visit_;
  Autosave autosave_;
  FileOpener files_;
  DialogOpener opener_;
  ui::Frame frame_;
  InputRouter input_;
  Announcer announcer_;

  ui::Sound sound_;
  float pixel_ratio_ = 1;
  /// The player has left for another window, and should not hear this one.
  bool is_away_ = false;
  int published_preferences_ = 0;
  std::optional<double> timer_ms_;
};

}  // namespace gridcade::app
