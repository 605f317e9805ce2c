// The page's way into the classroom.
#pragma once

#include "app/preferences.hpp"
#include "app/stored_items.hpp"

namespace gridcade::app {

/// A file, a pasted text or a link's content.
struct BroughtFile {
  std::string name;
  Reading<std::string> text;
  bool is_link = false;
  /// Of those that were chosen or dropped with it.
  std::size_t files_left = 0;
};

class Lesson;

class Classroom {
 public:
  Classroom(Navigator& navigator, StoredItems& items, Preferences& preferences, Services& services);
  Classroom(const Classroom&) = delete;
  Classroom& operator=(const Classroom&) = delete;
  ~Classroom();

  void show(ui::ClassDialog dialog);
  void perform(ui::ClassAction action);
  /// For an address with a task's code.
  void follow_link(std::string_view code, std::string_view escaped_title);

  /// Whether the class's results are shown.
  [[nodiscard]] bool is_collecting() const;
  /// Whether a text is a task or hand-ins. While the results are shown, anything but an export is.
  [[nodiscard]] bool wants(std::string_view text, bool is_link) const;
  /// A refusal is in `outcome` by the time that the tasks which this adds are done.
  void open(BroughtFile file, Diagnostics& outcome);

 private:
  Lesson& lesson();

  Navigator* navigator_;
  StoredItems* items_;
  Preferences* preferences_;
  Services* services_;
  std::unique_ptr<Lesson> lesson_;
};

}  // namespace gridcade::app
