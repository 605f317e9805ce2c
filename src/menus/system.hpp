// What the menus need of the browser, besides files and links.
#pragma once

#include <string>
#include "core/message.hpp"
#include "store/database.hpp"

namespace gridcade::menus {

struct SystemPreferences {
  /// Best first, in lower case: `cs-cz cs en`.
  std::string languages = "en";
  bool prefers_calm = false;
  bool expects_touch = false;
  /// An iPhone has none, and a frame only if the page around it allows that.
  bool has_full_screen = true;
};

class System {
 public:
  virtual ~System() = default;

  virtual SystemPreferences system_preferences() = 0;
  /// `done` gets an empty text if they cannot be fetched.
  virtual void load_translations(const Language& language, std::function<void(std::string)> done) = 0;
  virtual void toggle_full_screen() = 0;
  /// The one-file page has no page of Code beside it.
  virtual bool has_code() = 0;
  /// Leaves for that page, unless it cannot be fetched.
  virtual void open_code(std::function<void(std::string error)> failed) = 0;
  /// Whether the browser has promised not to erase the database by itself.
  virtual bool is_storage_persistent() = 0;
  /// This tab's alone. It outlasts a reload.
  virtual store::WebStorage& session_storage() = 0;
};

}  // namespace gridcade::menus
