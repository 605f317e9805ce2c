// What a teacher gives a class to play: one game, or some puzzles.
#pragma once

#include "replay/recording.hpp"

namespace gridcade::classroom {

struct Task {
  const GameKind* kind = nullptr;
  /// One for each puzzle, or else only one. Their files are in their clean form.
  std::vector<Setup> parts = {};
  /// Each name gets a seed of its own, made from the task's.
  bool has_own_deals = false;
  std::string title = {};
  /// The number of its hand-out, which tells it from the same task for another class or day. Released tasks have 0.
  int handout = 0;
  /// Only the teacher's file has it.
  std::string class_name = {};

  /// The game that a pupil of this name gets.
  [[nodiscard]] Setup setup_for(std::size_t part, std::string_view name) const;
};

/// Exercises of Code that a teacher has handed out.
struct ExerciseTask {
  /// A bit for each, by its place in their list.
  int exercises = 0;
  int handout = 0;
  std::string title = {};
};

/// The same for two games exactly if they start alike and follow the same rules.
Hash start_key(const Recording& recording);

/// Of its games, seeds, options, content and hand-out, and not of its title.
Hash identity_of(const Task& task);

/// The title, or for a task that has none, the name of its game.
std::string title_of(const Task& task);

}  // namespace gridcade::classroom
