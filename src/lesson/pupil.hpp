// Joining a task, playing its parts, and handing it in.
#pragma once

#include "classroom/work.hpp"
#include "lesson/coding.hpp"
#include "screens/navigator.hpp"

namespace gridcade::lesson {

class Pupil {
 public:
  enum class Arrival : std::uint8_t { fresh, reload };

  Pupil(Page page, const screens::Navigator& navigator, Inbox& inbox, Outbox& outbox, Coding& coding)
      : page_(page), navigator_(&navigator), inbox_(&inbox), outbox_(&outbox), coding_(&coding) {}

  Flow<Then> ask_for_code();
  Flow<Then> show_joined_tasks();
  /// It asks for a name, unless the page was only reloaded in the middle of that task.
  Flow<> join(classroom::Task task, Arrival arrival);
  Flow<> join_as(classroom::Task task, std::string name);

  // For the game that the tab is playing, which belongs to that task.
  Flow<Then> show_task(screens::GameTab* tab, play::Assignment shown);
  Flow<Then> hand_in(screens::GameTab* tab, play::Assignment shown);
  Flow<> play_next_part(screens::GameTab* tab, play::Assignment shown);

 private:
  screens::GameTab& take_up(const classroom::Task& task);
  /// It ends with a pupil playing, or with the task left.
  Flow<> choose_pupil(screens::GameTab* tab, classroom::Work work);
  /// With the part that this pupil played last.
  Flow<> go_on(screens::GameTab* tab, Hash task, std::string name);
  /// Parts are counted from 0.
  Flow<> play_part(screens::GameTab* tab, classroom::Work work, std::size_t part);
  Flow<std::optional<std::string>> write_hand_in(classroom::Work work);
  /// Its buttons refer to `work` and `text`, which it fills.
  Flow<Menu> make_hand_in(screens::GameTab* tab, const play::Assignment* shown, classroom::Work* work,
                          std::string* text);
  Flow<Then> correct_name(const classroom::Work* work);
  /// Nothing of the last pupil stays in any game, or in the address.
  void clear_screens();
  void leave(screens::GameTab& tab);

  Page page_;
  const screens::Navigator* navigator_;
  Inbox* inbox_;
  Outbox* outbox_;
  Coding* coding_;
};

}  // namespace gridcade::lesson
