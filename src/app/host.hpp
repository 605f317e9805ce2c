// All that the program needs of the browser. With a fake one, the whole page runs in a unit test.
#pragma once

#include <functional>
#include <string>

#include "play/environment.hpp"
#include "store/database.hpp"

namespace gridcade::app {

struct SystemPreferences {
  /// Best first, in lower case: `cs-cz cs en`.
  std::string languages = "en";
  bool prefers_calm = false;
  bool expects_touch = false;
  /// An iPhone has none, and a frame only if the page around it allows that.
  bool has_full_screen = true;
};

/// web/links.js knows these by number.
enum class LinkOutcome : std::uint8_t { copied, not_copied, copied_without_page };

/// web/files.js knows these by number.
enum class ExportTarget : std::uint8_t { download, script };

class Host : public play::Environment {
 public:
  /// Calls `App::wake` once, in place of any earlier such request. Unlike a frame, it comes in a hidden tab too.
  virtual void wake_after(double milliseconds) = 0;

  // Storage. `App::wake` follows each of the database's answers.

  virtual store::Database& database() = 0;
  virtual store::WebStorage& local_storage() = 0;
  /// This tab's alone. It outlasts a reload.
  virtual store::WebStorage& session_storage() = 0;
  /// Asks the browser not to erase the database by itself.
  virtual void request_persistence() = 0;
  virtual bool is_storage_persistent() = 0;

  // The address, as its fragment without the `#`.

  virtual std::string address() = 0;
  virtual void clear_address() = 0;
  /// The part before the `#`. It is empty for a page that is a file, to which no link can lead.
  virtual std::string site() = 0;
  /// Or come back to through the history, rather than opened anew.
  virtual bool was_reloaded() = 0;
  /// Makes the address `#`, the start and the packed text, and copies it. `App::link_finished` follows.
  virtual void share_link(const std::string& start, const std::string& text) = 0;
  /// Safari lets a page copy only from within a click or a key press, so this comes at once, and `share_lines` may
  /// wait.
  virtual void begin_copy() = 0;
  /// Copies some lines and then a link with this fragment and the packed text, if there is any. It leaves the address
  /// alone. The same follows.
  virtual void share_lines(const std::string& lines, const std::string& fragment, const std::string& text) = 0;
  /// `App::open_link` follows, with as much as there is, up to a little past the limit.
  virtual void unpack_link(const std::string& payload, std::size_t byte_limit) = 0;
  /// For any other link than the address. `done` gets the same, and then `App::wake` follows. It takes one at a time.
  virtual void unpack(const std::string& payload, std::size_t byte_limit,
                      std::function<void(std::string text, bool is_whole)> done) = 0;

  // Files.

  /// The answer, if any, comes to `App::open_file`.
  virtual void choose_file() = 0;
  /// The outcome of each file and link, in the order in which they came.
  virtual void report_file(const std::string& json) = 0;
  virtual void download(const std::string& name, const std::string& text) = 0;
  /// A JSON list of sheets, each as `ui::to_json` writes a dialog.
  virtual void print(const std::string& json) = 0;
  /// An export is too large to be held twice, so it leaves in parts.
  virtual void append_to_export(const std::string& text) = 0;
  virtual void finish_export(ExportTarget target, bool is_whole) = 0;

  // What the player sees and hears, besides the canvas.

  /// As `ui::to_json` writes it; empty for none.
  virtual void show_dialog(const std::string& json) = 0;
  virtual void focus_dialog_button(int index) = 0;
  /// Down is positive.
  virtual void scroll_dialog(int steps) = 0;
  /// Empty for none.
  virtual void show_toast(const std::string& text) = 0;
  virtual void set_title(const std::string& text) = 0;
  /// For screen readers.
  virtual void announce(const std::string& text) = 0;
  virtual void set_language(const char* code, const std::string& canvas_label) = 0;
  virtual SystemPreferences system_preferences() = 0;
  virtual void toggle_full_screen() = 0;
  /// The stored games are back, so `window.gridcade` may appear.
  virtual void report_started() = 0;
};

}  // namespace gridcade::app
