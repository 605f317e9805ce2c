// A class's results: the stored rows, how the teacher looks at them, and what can be done with them.
#pragma once

#include "classroom/hand_in.hpp"
#include "flow/inbox.hpp"
#include "lesson/results_dialog.hpp"
#include "screens/navigator.hpp"

namespace gridcade::lesson {

class Results {
 public:
  Results(Page page, const screens::Navigator& navigator, Inbox& inbox, Outbox& outbox)
      : page_(page), navigator_(&navigator), inbox_(&inbox), outbox_(&outbox) {}

  Flow<Then> show();
  [[nodiscard]] bool is_shown() const { return page_.is_open(dialog_); }
  /// Keeps it among the tasks that this browser has set. The newest of those is the expected one at first.
  void expect(const classroom::Task& task);

  [[nodiscard]] classroom::Solutions& solutions() { return solutions_; }

 private:
  Flow<Menu> make_menu();
  Flow<Then> open_row(std::size_t row, store::ItemId hand_in);
  Flow<Then> erase(std::vector<store::Item> hand_ins);

  Page page_;
  const screens::Navigator* navigator_;
  Inbox* inbox_;
  Outbox* outbox_;
  classroom::Solutions solutions_;
  /// It outlasts the dialog, so that the teacher comes back from a pupil's game to the same view.
  classroom::ResultsTable table_;
  DialogState dialog_;
};

}  // namespace gridcade::lesson
