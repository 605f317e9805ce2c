// All that the program needs of the browser. With a fake one, the whole page runs in a unit test.
#pragma once

#include "flow/dialog_host.hpp"
#include "flow/inbox.hpp"
#include "flow/locale.hpp"
#include "flow/outbox.hpp"
#include "menus/system.hpp"
#include "play/environment.hpp"

namespace gridcade::app {

/// Each part of the program is given only the interface that it needs. `App::wake` follows every answer that comes
/// later.
// NOLINTNEXTLINE(misc-multiple-inheritance): all are interfaces
class Host : public play::Environment,
             public DialogHost,
             public Inbox,
             public Outbox,
             public Locale,
             public menus::System {
 public:
  /// Calls `App::wake` once, in place of any earlier such request. Unlike a frame, it comes in a hidden tab too.
  virtual void wake_after(double milliseconds) = 0;

  virtual store::Database& database() = 0;
  virtual store::WebStorage& local_storage() = 0;
  /// Asks the browser not to erase the database by itself.
  virtual void request_persistence() = 0;

  /// As `ui::to_json` writes it.
  virtual void show_caption(const std::string& json) = 0;
  virtual void set_title(const std::string& text) = 0;
  virtual void set_language(const char* code, const std::string& canvas_label) = 0;
  /// The stored games are back and the address has been followed, so `window.gridcade` may appear.
  virtual void report_started() = 0;
};

}  // namespace gridcade::app
