// Joining a task, playing its parts, and handing it in.
#pragma once

#include "app/classroom/steps.hpp"
#include "app/classroom/work.hpp"
#include "app/stored_items.hpp"

namespace gridcade::app {

class Pupil {
 public:
  enum class Visit : std::uint8_t { fresh, reload };

  Pupil(Navigator& navigator, StoredItems& items, Services& services)
      : navigator_(&navigator), items_(&items), services_(&services) {}

  /// It asks for a name, or else goes on with the last pupil's game and asks whether that is right.
  void join(const classroom::Task& task, Visit visit);
  void start_as(const classroom::Task& task, std::string name);

  void show(ClassDialog dialog);
  void perform(ui::ClassAction action);

 private:
  /// What is to be done once the task's games have been read.
  struct Next {
    enum class Step : std::uint8_t { greet, go_on, play_part, show_dialog };
    Step step;
    /// The part, or the dialog.
    int index = 0;
  };

  [[nodiscard]] play::GameSlot& slot() const;
  void take_up(const classroom::Task& task);
  /// Takes up the task and the name of the game that is shown. Returns whether that is in a task.
  bool follow_shown_game();
  void read_work_for(Next next);
  void read_work(store::Transaction& transaction);
  void take_step(Next next);
  void greet();
  /// With the part that this pupil played last.
  void go_on();
  void play_part(std::size_t part);
  void enter_code();
  void enter_name();
  void leave();
  void open_dialog(ClassDialog dialog);
  void prepare_hand_in();
  /// Null for a part that has not been tried.
  void add_to_hand_in(const play::Game* game);

  Navigator* navigator_;
  StoredItems* items_;
  Services* services_;
  Hash identity_ = {};
  Work work_;
  /// The replays of the first so many parts, while the hand-in is being written.
  std::string hand_in_;
  std::size_t parts_written_ = 0;
};

}  // namespace gridcade::app
