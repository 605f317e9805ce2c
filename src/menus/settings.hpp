// The settings, and the choice of keys.
#pragma once

#include "flow/action.hpp"
#include "menus/preferences.hpp"

namespace gridcade::menus {

/// The controls that are in use together, under the name of their screen.
struct KeySet {
  std::string title;
  std::vector<const input::Control*> controls;
};

ui::Choice setting_row(Preferences& preferences, const Option& option, Menu& menu);

Flow<Then> show_settings(Page page, Preferences* preferences, System* system,
                         std::function<std::vector<KeySet>()> sets);

}  // namespace gridcade::menus
