// The page's program, wired together. Events come in here, and what to show comes out as data.
#pragma once

#include "app/autosave.hpp"
#include "app/input_router.hpp"
#include "menus/opener.hpp"
#include "ui/announcer.hpp"
#include "ui/caption.hpp"

namespace gridcade::app {

using CodingMaker = std::unique_ptr<lesson::Coding> (*)(Page page, const screens::Navigator& navigator, Host& host);
/// For a player's page.
std::unique_ptr<lesson::Coding> link_to_code(Page page, const screens::Navigator& navigator, Host& host);

class App : Pinned {
 public:
  /// Both must outlive it. It starts to bring back what is stored.
  App(Host& host, std::span<const screens::GameDefinition> games, CodingMaker make_coding = link_to_code);

  // The player's devices.
  /// Returns whether the key is ours; the browser keeps all others.
  bool key_down(const input::KeyEvent& key);
  void key_up(const input::KeyUpEvent& key) { take(input::Devices::take(key)); }
  void pointer(const input::PointerEvent& event);
  void wheel(const input::WheelEvent& event) { take(devices_.take(event)); }
  /// Returns whether any button has changed.
  bool gamepad(const input::GamepadEvent& state);
  void dialog_event(DialogEvent event);
  void set_dialog_columns(int columns) { dialogs_.set_columns(columns); }

  // The browser.
  void resize(view::Vec2 size, float pixel_ratio);
  void system_preferences_changed();
  /// The player can no longer see the game or reach it with keys, and the page may be about to close.
  void interrupt();
  /// Another tab may have changed what is stored.
  void storage_changed();
  void address_changed() { start(opener_.follow_address()); }
  /// Files have been chosen, dropped or pasted. `Inbox::read_file` asks for them.
  void open_files(int batch, std::size_t count) { start(opener_.open_files({*host_, batch, count})); }
  /// A timer, the database or the browser has something new. Returns whether that calls for a frame.
  bool wake();

  // Output.
  /// Lets time pass, and fills `frame()` and `sound()`. Returns whether it wants another frame.
  bool advance(double seconds);
  [[nodiscard]] ui::Frame& frame() { return frames_.frame(); }
  [[nodiscard]] const ui::Sound& sound() const { return sound_; }
  [[nodiscard]] const std::optional<Dialogs::Shown>& dialog() const { return dialogs_.shown(); }
  /// Whether it waits for the database, or has long work to do.
  [[nodiscard]] bool is_busy() const { return scheduler_.is_busy() || !data_.is_idle(); }

  // For `window.gridcade`.
  std::string state_json();
  std::string replay_text() { return write_recording(tab().game_screen().playback().recording()); }
  void seek(Tick tick);
  void export_data();

 private:
  [[nodiscard]] screens::GameTab& tab() const { return navigator_.shown_tab(); }
  Flow<> report_start();
  void start(Flow<> flow);
  void take(const input::Signals& signals);
  /// Runs the flows and the inputs that are waiting, and brings the dialog and the timer up to date. It ends every
  /// event, and returns whether there was anything to do.
  bool settle();
  bool run_flows();
  void publish_dialogs();
  void publish_caption();
  void update_language();

  Host* host_;
  store::PlayerData data_;
  Toasts toasts_;
  Scheduler scheduler_;
  Dialogs dialogs_;
  PageParts page_parts_;
  Page page_{page_parts_};

  input::Devices devices_;
  menus::Preferences preferences_;
  screens::Navigator navigator_;
  std::unique_ptr<lesson::Coding> coding_;
  lesson::Lesson lesson_;
  menus::PageAddress address_;
  menus::Visit visit_;
  menus::Opener opener_;
  menus::ScreenShortcuts shortcuts_;
  Autosave autosave_;
  FrameBuilder frames_;
  InputRouter input_;
  ui::Announcer announcer_;
  ui::Caption caption_ = {};

  ui::Sound sound_;
  /// The player has left for another window, and should not hear this one.
  bool is_away_ = false;
  int published_preferences_ = 0;
  std::optional<double> timer_ms_;
};

}  // namespace gridcade::app
