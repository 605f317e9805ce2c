// A class's results: the stored rows, how the teacher looks at them, and what can be done with them.
#pragma once

#include "app/classroom/results_dialog.hpp"
#include "app/classroom/steps.hpp"
#include "app/navigator.hpp"
#include "classroom/hand_in.hpp"
#include "classroom/task.hpp"

namespace gridcade::app {

class Results {
 public:
  Results(Navigator& navigator, classroom::Solutions& solutions, Services& services)
      : navigator_(&navigator), solutions_(&solutions), services_(&services) {}

  void show(ClassDialog dialog);
  void perform(ui::ClassAction action);
  /// Keeps it among the tasks that this browser has set. The newest of those is the expected one at first.
  void expect(const classroom::Task& task);

  /// Reads the rows again, since another tab may have changed them. These two speak of what was read.
  void read(Tasks::Callback then);
  [[nodiscard]] std::size_t count() const { return items_.size(); }
  [[nodiscard]] std::int64_t last_number() const;

 private:
  void read_stored(store::Transaction& transaction);
  void compare_and_show();
  void open_table();
  void open_row(std::size_t row);
  void read_hand_in(store::Transaction& transaction);
  std::optional<float> play_hand_in();
  void show_game(std::size_t part);
  void erase();

  Navigator* navigator_;
  classroom::Solutions* solutions_;
  Services* services_;
  /// As they are stored, without their bodies, and in the order in which they came. The table has a row for each.
  std::vector<store::Item> items_;
  std::vector<store::Entry> tasks_;
  ResultsTable table_;
  /// The row whose game is shown.
  std::size_t opened_ = 0;
  std::optional<classroom::HandInReader> reader_;
};

}  // namespace gridcade::app
