// Checks a program as the page does, and prints its stars and each game's result: check_exercise NUMBER COMMAND SEED
#include <iostream>

#include "cli/programs.hpp"
#include "exercises/exercise.hpp"

int main(int argc, char** argv) try {
  using namespace gridcade;
  const std::vector<std::string> arguments(argv, std::next(argv, argc));
  const exercises::Exercise& exercise = exercises::all()[std::stoul(arguments.at(1)) - 1];
  JsonWriter json;
  json.begin_object().text("name", exercise.name).begin_list("games");
  std::vector<exercises::Grade> grades;
  for (std::size_t game = 0; game < exercises::games_in_a_check; ++game) {
    agent::Match match = start_game(exercise, game, static_cast<Seed>(std::stoul(arguments.at(3))));
    cli::play_match(match, {arguments.at(2), std::nullopt}, {.move = std::chrono::minutes(1)});
    grades.push_back(grade_of(exercise, match));
    json.begin_object().number("stars", grades.back().stars).text("result", grades.back().result);
    json.boolean("failed", match.failure().has_value()).end_object();
  }
  std::cout << json.end_list().number("stars", stars_for(exercise, grades)).end_object().result() << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
