// What dialogs and toasts need of the browser.
#pragma once

#include <string>

namespace gridcade {

class DialogHost {
 public:
  virtual ~DialogHost() = default;

  /// As `ui::to_json` writes it; empty for none.
  virtual void show_dialog(const std::string& json) = 0;
  virtual void focus_dialog_button(int index) = 0;
  /// In lines, with down as positive. It never moves by more than can be seen at once.
  virtual void scroll_dialog(int lines) = 0;
  /// Empty for none.
  virtual void show_toast(const std::string& text) = 0;
  /// For screen readers.
  virtual void announce(const std::string& text) = 0;
};

}  // namespace gridcade
