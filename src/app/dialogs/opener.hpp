// Makes the dialog that is asked for, and opens it.
#pragma once

#include "app/classroom/classroom.hpp"
#include "app/navigator.hpp"
#include "app/preferences.hpp"

namespace gridcade::app {

class DialogOpener {
 public:
  DialogOpener(Navigator& navigator, Preferences& preferences, Classroom& classroom, Services& services)
      : navigator_(&navigator), preferences_(&preferences), classroom_(&classroom), services_(&services) {}

  /// A list opens once the database has answered.
  /// `device` is the one whose buttons the help names.
  void show(ui::Show request, input::Device device);

 private:
  /// Nothing if the game has no such dialog, or if it needs the database and so opens later.
  std::optional<ui::Dialog> make(ui::Show request, input::Device device);
  /// Stores what has changed, reads the database, and makes a dialog of the answer.
  template <class Read, class Make>
  void show_stored(ui::Show request, Read read, Make make_dialog);
  void show_modes(ui::Show request);
  void show_today(ui::Show request);
  void show_maps(ui::Show request);
  void show_stored_items(ui::Show request);

  Navigator* navigator_;
  Preferences* preferences_;
  Classroom* classroom_;
  Services* services_;
};

}  // namespace gridcade::app
