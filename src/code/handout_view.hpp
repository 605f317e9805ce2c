// The programs that a class has handed in for one hand-out of exercises.
#pragma once

#include "classroom/class_results.hpp"
#include "code/course.hpp"
#include "code/program.hpp"
#include "code/view.hpp"
#include "flow/locale.hpp"

namespace gridcade::code {

struct ClassPrograms {
  struct Pupil {
    std::string name;
    /// Of their latest verified hand-in.
    std::vector<HandedInExercise> exercises;
  };

  classroom::Handout handout;
  /// Those that were set, or that anybody has handed in.
  std::vector<const exercises::Exercise*> exercises = {};
  std::vector<Pupil> pupils = {};
};
/// Nothing if the hand-out has been erased.
Flow<std::optional<ClassPrograms>> read_class_programs(Page page, Locale* locale, std::string handout_id);

class HandoutView final : public View {
 public:
  struct Parts {
    Page page;
    const screens::Navigator* navigator;
    Outbox* outbox;
    Python* python;
    std::function<void(const std::vector<Program>& programs, const exercises::Exercise* exercise)> open_league;
  };

  HandoutView(Parts parts, ClassPrograms programs) : parts_(std::move(parts)), class_(std::move(programs)) {}

  void describe(Pane& pane) override;

 private:
  /// One pupil's program for one exercise.
  struct Cell {
    std::size_t pupil;
    const HandedInExercise* work;
  };
  /// What running a program again has given.
  struct Rerun {
    int stars;
    std::optional<ui::Note> failure;
    int line;
  };

  /// Those that have a program, pupil by pupil.
  [[nodiscard]] std::vector<Cell> cells() const;
  Flow<> run_again(std::vector<Cell> cells);
  Flow<> watch(Cell cell, std::size_t game);
  Pane::Button button_for(Cell cell);
  void describe_table(Pane& pane);
  void describe_choice(Pane& pane, Cell chosen);

  Parts parts_;
  ClassPrograms class_;
  std::map<const HandedInExercise*, Rerun> reruns_;
  std::optional<Cell> chosen_;
  std::size_t shown_game_ = 0;
  int percent_run_ = 0;
};

/// Its code, its link and its QR code.
Flow<Then> show_invitation(Page page, Outbox* outbox, const classroom::Handout& handout);

}  // namespace gridcade::code
