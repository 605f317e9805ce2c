// A task for a program, with a goal that is checked on several games.
#pragma once

#include "agent/match.hpp"

namespace gridcade::exercises {

/// The first are the same on every run, and the others are fresh, so that a list of moves does not pass.
inline constexpr std::size_t fixed_games = 3;
inline constexpr std::size_t games_in_a_check = 5;
inline constexpr int most_stars = most_stars_for_an_exercise;

/// How one game went.
struct Grade {
  int stars = 0;
  /// In the player's language, such as "24 steps, and 20 are possible".
  std::string result = {};
};

struct Exercise {
  /// For programs and for what is stored. It never changes.
  std::string_view name;
  Phrase title;
  Phrase task;
  /// What earns the stars.
  Phrase goal;
  /// It becomes the comment that marks where to change the starting program.
  Phrase hint;
  const GameKind* kind;
  Setup (*setup)(Seed seed);
  Tick last_tick;
  Grade (*grade)(const Timeline& game);
  /// Where luck has a part, so many of the worst games do not count.
  std::size_t spared_games = 0;
  /// The module's searches would do the very work that is to be learnt.
  bool forbids_searches = false;
};

/// In their order. A task's code holds their places, so a new one goes last.
std::span<const Exercise> all();
/// Null if there is none.
const Exercise* find(std::string_view name);
std::size_t index_of(const Exercise& exercise);
std::string numbered_title(const Exercise& exercise);
std::string starting_program(const Exercise& exercise);

/// One of the games of a check, counted from 0. The program is its first player.
agent::Match start_game(const Exercise& exercise, std::size_t game, Seed fresh);
Grade grade_of(const Exercise& exercise, const agent::Match& match);
/// Those of the worst game that counts.
int stars_for(const Exercise& exercise, std::span<const Grade> games);
/// Why that program is not checked, if it is not.
std::optional<std::string> objection_to(const Exercise& exercise, std::string_view program);

// For the exercises of each game, which are in its folder.
std::vector<Exercise> maze_exercises();
std::vector<Exercise> arcade_exercises();
std::vector<Exercise> mosaic_exercises();
/// A star for each of the rising levels that it reaches.
int stars_from(std::int64_t reached, std::array<std::int64_t, most_stars> levels);

}  // namespace gridcade::exercises
