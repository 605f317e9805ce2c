// The task that a teacher is putting together. It stays as it is from one task to the next.
#pragma once

#include "lesson/pupil.hpp"
#include "lesson/results.hpp"
#include "play/listed_maps.hpp"

namespace gridcade::lesson {

class TaskSetter {
 public:
  TaskSetter(Page page, const screens::Navigator& navigator, Outbox& outbox, Pupil& pupil, Results& results);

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
  };

  [[nodiscard]] const Subject& subject() const { return subjects_[subject_]; }
  [[nodiscard]] bool is(screens::TaskSubject::Form form) const { return subject().offer->form == form; }
  /// As it stands, with no title.
  [[nodiscard]] classroom::Task task() const;
  [[nodiscard]] std::string summary() const;
  void draw_seed();
  Then toggle(const Map& map);

  Flow<Menu> make_menu();

  void add_maps(std::vector<Map> own, Menu& menu);
  void add_options(Menu& menu);
  Flow<Then> hand_out();

  Page page_;
  const screens::Navigator* navigator_;
  Outbox* outbox_;
  Pupil* pupil_;
  Results* results_;
  std::vector<Subject> subjects_;
  std::size_t subject_ = 0;
  /// The seed, and the options of all games.
  Setup setup_;
  bool has_own_deals_ = false;
};

}  // namespace gridcade::lesson
