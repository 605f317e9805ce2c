// The settings, the choice of keys, and the help that lists them.
#pragma once

#include "flow/action.hpp"
#include "menus/preferences.hpp"
#include "screens/screen.hpp"

namespace gridcade::menus {

/// The controls that are in use together, under the name of their screen.
struct KeySet {
  std::string title;
  std::vector<const input::Control*> controls;
};

ui::Choice setting_row(Preferences& preferences, const Option& option, Menu& menu);

Flow<Then> show_settings(Page page, Preferences* preferences, System* system,
                         std::function<std::vector<KeySet>()> sets);

Menu help_dialog(const screens::Screen& screen, const input::Keymap& keymap);

}  // namespace gridcade::menus
