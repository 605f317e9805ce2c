// The task that a teacher is putting together. It stays as it is from one task to the next.
#pragma once

#include "lesson/pupil.hpp"
#include "lesson/results.hpp"
#include "play/listed_maps.hpp"

namespace gridcade::lesson {

view::Picture tick_box(bool is_ticked);

class TaskSetter {
 public:
  TaskSetter(Page page, const screens::Navigator& navigator, Outbox& outbox, Pupil& pupil, Results& results,
             Coding& coding);

  Flow<Then> show();

 private:
  using Map = play::MapFile;
  struct Subject {
    const screens::GameDefinition* game;
    const screens::TaskSubject* offer;
    /// The puzzles in their order, or the one map.
    std::vector<Map> chosen = {};
    /// The teacher's own maps follow the last.
    std::size_t chapter = 0;
    /// Its own, so that no option passes to another sort of task.
    Setup setup = {};
  };

  [[nodiscard]] const Subject& subject() const { return subjects_[subject_]; }
  [[nodiscard]] bool is(screens::TaskSubject::Form form) const { return subject().offer->form == form; }
  [[nodiscard]] bool is_dealt() const {
    return is(screens::TaskSubject::Form::topic) || is(screens::TaskSubject::Form::deal);
  }
  /// As it stands, with a title to suggest.
  [[nodiscard]] classroom::Task task() const;
  [[nodiscard]] std::string summary() const;
  void draw_seed();
  Then toggle(const Map& map);

  Flow<Menu> make_menu();

  void add_maps(std::vector<Map> own, Menu& menu);
  void add_options(Menu& menu);
  void add_classes(std::span<const classroom::SchoolClass> classes, Menu& menu);
  Flow<Then> add_class();
  Flow<Then> hand_out();

  Page page_;
  const screens::Navigator* navigator_;
  Outbox* outbox_;
  Pupil* pupil_;
  Results* results_;
  Coding* coding_;
  std::vector<Subject> subjects_;
  std::size_t subject_ = 0;
  Seed seed_ = {};
  bool has_own_deals_ = false;
  bool shows_more_ = false;
  /// Nothing until the teacher chooses. Then the newest class is meant.
  std::optional<std::string> class_id_;
};

}  // namespace gridcade::lesson
