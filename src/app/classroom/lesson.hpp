// Passes each of the classroom's dialogs, actions and files to its owner.
#pragma once

#include "app/classroom/classroom.hpp"
#include "app/classroom/intake.hpp"
#include "app/classroom/pupil.hpp"
#include "app/classroom/task_setter.hpp"

namespace gridcade::app {

/// Its parts point to each other, so it stays where it was made.
class Lesson {
 public:
  Lesson(Navigator& navigator, StoredItems& items, Preferences& preferences, Services& services);
  Lesson(const Lesson&) = delete;
  Lesson& operator=(const Lesson&) = delete;
  ~Lesson() = default;

  void show(ui::ClassDialog dialog);
  void perform(ui::ClassAction action);
  void follow_link(std::string_view code, std::string_view escaped_title);
  void open(BroughtFile file, Diagnostics& outcome);

 private:
  void show_home();
  void show_guide();
  void hand_out_as_titled();
  /// The results expect it if they are shown, and otherwise the player joins it.
  void take_task(const classroom::Task& task, bool is_in_address);
  void open_task_file(const classroom::Text& text, bool is_in_address, Diagnostics& outcome);
  void open_task_link(classroom::FoundLink link, std::string_view text, Diagnostics& outcome);

  Navigator* navigator_;
  Preferences* preferences_;
  Services* services_;
  classroom::Solutions solutions_;
  /// The tasks that this browser has set, as the home dialog last listed them.
  std::vector<store::Entry> set_tasks_;
  /// The one that is on the projector.
  classroom::Task handed_out_;
  TaskSetter setter_;
  Pupil pupil_;
  Results results_;
  Intake intake_;
};

}  // namespace gridcade::app
