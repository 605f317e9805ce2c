// A teacher's views: the classes, one class's term, one hand-out, and one pupil.
#pragma once

#include "flow/locale.hpp"
#include "lesson/coding.hpp"
#include "lesson/intake.hpp"
#include "lesson/result_sheets.hpp"
#include "screens/navigator.hpp"

namespace gridcade::lesson {

/// One that no hand-out in the book has.
int new_handout_number(const classroom::Gradebook& book, play::Environment& environment);

class Results {
 public:
  Results(Page page, const screens::Navigator& navigator, Inbox& inbox, Outbox& outbox, Locale& locale, Coding& coding)
      : page_(page),
        navigator_(&navigator),
        inbox_(&inbox),
        outbox_(&outbox),
        locale_(&locale),
        coding_(&coding),
        intake_(page, inbox, navigator.kinds()) {}

  Flow<Then> show();
  /// For coming back from a pupil's game.
  Flow<Then> show_last_handout();
  /// Whether a view is shown that takes whatever is pasted or dropped.
  [[nodiscard]] bool is_shown() const {
    return page_.is_open(home_dialog_) || page_.is_open(term_dialog_) || page_.is_open(handout_dialog_);
  }

  /// Asks for a title under that note, stores the hand-out, and shows its code.
  Flow<Then> hand_out(classroom::Task task, std::string class_id, std::string note);
  /// Stores a task that was handed out in another browser, and shows its results.
  Flow<> add_task(classroom::Task task);
  /// As `Intake::take`. It shows their hand-out, and returns the refusal, if there is one.
  Flow<Diagnostics> take(BroughtFile first, FileBatch* rest);

 private:
  using Maker = Flow<Menu> (Results::*)();

  Flow<Then> show_view(Maker make, DialogState* dialog = nullptr);
  /// Reads the class that has the chosen hand-out, or else the chosen class.
  Flow<> read();
  void switch_to(std::string handout_id);
  /// It is empty once it has been erased.
  [[nodiscard]] const classroom::HandoutResults& shown_handout() const;

  // These are in results.cpp.
  Flow<Menu> make_home();
  Flow<Menu> make_term();
  Flow<Menu> make_pupil();
  Flow<Then> show_class(std::string id);
  /// With the grids of those rows' facts, and the buttons that every table has.
  void add_table(Menu& menu, ui::ClassParts parts, std::span<const classroom::Row* const> rows, std::string csv);
  void add_collecting(Menu& menu);
  void add_hiding(Menu& menu);
  Flow<Then> erase(std::span<const classroom::HandoutResults> handouts, std::string class_id);
  [[nodiscard]] char separator() const { return locale_->has_decimal_comma() ? ';' : ','; }

  // These are in handout_results.cpp.
  Flow<Then> show_handout(std::string id);
  Flow<Menu> make_handout();
  Flow<Menu> make_invitation();
  Flow<Menu> make_hand_ins();
  Flow<Then> scan();
  Flow<Then> watch(Hash hand_in);
  Flow<Then> match(Hash hand_in);
  Flow<Then> remove(Hash hand_in);
  void add_counts(ui::Dialog& dialog) const;

  Page page_;
  const screens::Navigator* navigator_;
  Inbox* inbox_;
  Outbox* outbox_;
  Locale* locale_;
  Coding* coding_;
  Intake intake_;
  DialogState home_dialog_;
  DialogState term_dialog_;
  DialogState handout_dialog_;

  // What the teacher has chosen. It outlasts the dialogs, so that they come back from a pupil's game to the same view.
  std::string class_id_;
  std::string handout_id_;
  std::string pupil_;
  SheetOrder term_order_;
  SheetOrder handout_order_;
  SheetOrder pupil_order_;
  /// How many of the last hand-ins belong to other hand-outs than the one that is shown next.
  std::int64_t elsewhere_ = 0;

  // What was read for the view that is shown. Its buttons refer to these.
  classroom::Gradebook book_;
  classroom::ClassResults class_;
  classroom::HandoutResults erased_;
};

}  // namespace gridcade::lesson
