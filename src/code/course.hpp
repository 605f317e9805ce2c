// The exercises that somebody is working through, with the best check of each and the hand-in that those make.
#pragma once

#include "classroom/task.hpp"
#include "code/python.hpp"
#include "exercises/exercise.hpp"
#include "store/items.hpp"

namespace gridcade::code {

/// As it is made, it is all exercises, in no task and with no name.
struct Course {
  classroom::ExerciseTask task = {};
  std::string pupil = {};

  [[nodiscard]] bool is_task() const { return task.handout != 0; }
  [[nodiscard]] std::vector<const exercises::Exercise*> list() const;
  /// Tells one pupil's work at one exercise of one hand-out from all other.
  [[nodiscard]] Hash work_at(const exercises::Exercise& exercise) const;
};
store::Entry entry_of(const Course& course);
Course read_course(const store::Entry& entry);

/// An exercise's games, as one program has played them. It stops at a game in which the program fails.
struct Check {
  std::vector<Outcome> games = {};
  std::vector<exercises::Grade> grades = {};
  int stars = 0;
};
/// It fills the check as it goes, so that its progress can be shown.
Flow<> run_check(Python* python, const exercises::Exercise* exercise, Agent agent, Seed fresh, Check* check);

/// It replaces the stored one unless that has more stars.
store::Named entry_of(const Course& course, const exercises::Exercise& exercise, const std::string& program,
                      const Check& check, std::int64_t now_ms);
/// Nothing if it has never been run.
std::optional<int> stored_stars(store::Transaction& transaction, const Course& course,
                                const exercises::Exercise& exercise);

/// Each exercise's stored games, with its stars and its program on the first.
std::string write_hand_in(store::Transaction& transaction, const Course& course);

struct HandedInExercise {
  const exercises::Exercise* exercise;
  int stars;
  /// It is empty if the pupil has not run it.
  std::string program;
  std::vector<std::string> replays;
};
/// Of a hand-in that has been verified.
std::vector<HandedInExercise> exercises_in(std::string_view hand_in);

}  // namespace gridcade::code
