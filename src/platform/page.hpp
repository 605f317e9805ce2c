// The browser, as the rest of the program sees it. The other side of this is in web/.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/random.hpp"
#include "core/time.hpp"
#include "view/geometry.hpp"

namespace gridcade::platform {

struct Key {
  /// Where it is on the keyboard, by its name on a US one: "KeyW", "Space".
  std::string_view place;
  /// What it types, in lower case, or its name: "z", " ", "arrowleft".
  std::string_view typed;
  /// Sent again because it is being held.
  bool repeated = false;
};

struct Pointer {
  /// web/input.js knows these by number. The other button is the right one. A pinch is two fingers, or a drag
  /// with the middle button.
  enum class Phase : std::uint8_t { moved, pressed, released, left, scrolled, pressed_other, pinched };

  Phase phase = Phase::moved;
  /// In the canvas's pixels, as is every place and size on the screen.
  view::Vec2 place;
  bool is_finger = false;
  /// How far the wheel has turned; away from the user is positive. In a pinch, the factor by which it has
  /// grown, or 0 as it begins.
  float amount = 0;
};

/// web/links.js knows these by number.
enum class LinkOutcome : std::uint8_t { copied, not_copied, too_large, damaged };

/// As long as work may go on without the page feeling stuck.
class TimeSlice {
 public:
  explicit TimeSlice(double milliseconds = 12);
  [[nodiscard]] bool has_time() const;

 private:
  double ends_;
};

/// What the page tells the program.
class PageListener {
 public:
  virtual ~PageListener() = default;

  /// Returns whether it wants another frame. If not, the next comes after the next event.
  virtual bool frame(double seconds) = 0;
  virtual void resized(view::Vec2 size, float pixel_ratio) = 0;
  virtual void graphics_restored() = 0;
  /// The browser's language or the system's wish for reduced motion has changed.
  virtual void preferences_changed() = 0;
  /// Returns whether the key is ours; the browser keeps all others.
  virtual bool key_pressed(const Key& key) = 0;
  virtual void key_released(std::string_view place) = 0;
  virtual void pointer_changed(const Pointer& pointer) = 0;
  /// The player can no longer see the game or reach it with keys.
  virtual void interrupted() = 0;
  /// The page is being closed or reloaded.
  virtual void leaving() = 0;
  /// The address's fragment has changed.
  virtual void navigated(std::string_view fragment) = 0;
  /// A file was chosen, dropped or pasted. Each call gets one `report_file`, at once or later.
  virtual void file_opened(std::string_view bytes, std::string_view name) = 0;
  virtual void link_finished(LinkOutcome outcome) = 0;
  /// The answer to `ask_for_time`. Unlike frames, it comes in a hidden tab too.
  virtual void work() = 0;

  // For `window.gridcade`.
  virtual std::string state_json() = 0;
  virtual std::string replay_text() = 0;
  virtual void seek(Tick tick) = 0;
};

/// Makes the window and its WebGL context. It must come before any drawing.
void open_window();

/// The listener must live for as long as the page.
void listen(PageListener& listener);

/// Without its `#`.
std::string address_fragment();

/// Or come back to through the history, rather than opened anew.
bool was_reloaded();

/// Whether the device is mainly worked by touch.
bool expects_touch();

Seed fresh_seed();

/// Shows the browser's file chooser. The answer, if any, comes to `file_opened`.
void ask_for_file();

void report_file(const std::string& json);
void download(const std::string& name, const std::string& text);

/// Both answer later: by `link_finished`, or for a link that holds a file, by `file_opened`.
/// The link is `#name=` and the text, and is copied after the preface.
void share_link(const char* name, const std::string& text, const std::string& preface = {});
void unpack_link(const std::string& payload, std::size_t byte_limit);

void ask_for_time();
/// The stored games are back, so `window.gridcade` may appear.
void report_started();
/// Since 1970.
std::int64_t date_ms();

void show_hand_cursor(bool hand);
void toggle_full_screen();

/// The browser's, best first: `cs-cz cs en`.
std::string languages();
void set_language(const char* code, const std::string& canvas_label);
/// Whether the system asks for reduced motion.
bool prefers_calm();
/// For screen readers.
void announce(const std::string& text);
/// For developers, on the console.
void report_untranslated(const char* english);

}  // namespace gridcade::platform
