// The table of what each control does on each screen.
#pragma once

#include "input/devices.hpp"
#include "lesson/lesson.hpp"
#include "menus/settings.hpp"
#include "menus/your_games.hpp"

namespace gridcade::menus {

/// Those of a modal dialog.
inline constexpr std::array dialog_controls{
    &input::control::confirm,    &input::control::move_left, &input::control::move_up,     &input::control::move_down,
    &input::control::move_right, &input::control::scroll_up, &input::control::scroll_down, &input::control::close};

class ScreenShortcuts : Pinned {
 public:
  /// `devices` tells which buttons the help should name.
  ScreenShortcuts(Page page, const screens::Navigator& navigator, Preferences& preferences, lesson::Lesson& lesson,
                  Visit& visit, Inbox& inbox, Outbox& outbox, System& system, const input::Devices& devices);

  /// For the screen that is shown. Each action is bound to that screen's tab.
  void add_for_shown_screen(screens::Shortcuts& shortcuts);
  void add_for_play(screens::GameTab* tab, screens::Shortcuts& shortcuts);

 private:
  void add_for_task(screens::GameTab* tab, screens::Shortcuts& shortcuts);
  void add_for_replay(screens::GameTab* tab, screens::Shortcuts& shortcuts);
  void add_for_editor(screens::GameTab* tab, screens::Shortcuts& shortcuts);
  /// For play and for replays.
  void add_for_viewing(screens::GameTab* tab, screens::Shortcuts& shortcuts);
  void add_for_page(screens::GameTab* tab, screens::Shortcuts& shortcuts);
  std::vector<KeySet> key_sets(screens::GameTab* tab);

  /// It is made from the shortcuts of the screen that is shown.
  Flow<Then> show_menu(std::function<Menu(const screens::Shortcuts&)> make);
  Menu help_menu(screens::GameTab* tab, const screens::Shortcuts& shortcuts, input::Device device) const;
  void toggle_mute();

  Page page_;
  const screens::Navigator* navigator_;
  Preferences* preferences_;
  lesson::Lesson* lesson_;
  Inbox* inbox_;
  Outbox* outbox_;
  System* system_;
  const input::Devices* devices_;
  bool has_full_screen_;
  YourGames your_games_;
};

}  // namespace gridcade::menus
