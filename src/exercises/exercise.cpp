#include "exercises/exercise.hpp"

#include "embedded/starting_programs.hpp"

namespace gridcade::exercises {

std::span<const Exercise> all() {
  static const std::vector<Exercise> exercises = [] {
    std::vector<Exercise> list;
    for (const auto of_game : {maze_exercises, arcade_exercises, mosaic_exercises})
      std::ranges::move(of_game(), std::back_inserter(list));
    return list;
  }();
  return exercises;
}

const Exercise* find(std::string_view name) {
  const auto found = std::ranges::find(all(), name, &Exercise::name);
  return found != all().end() ? &*found : nullptr;
}

std::size_t index_of(const Exercise& exercise) { return static_cast<std::size_t>(&exercise - all().data()); }

std::string numbered_title(const Exercise& exercise) {
  return format("{}. {}", {index_of(exercise) + 1, translate(exercise.title)});
}

std::string starting_program(const Exercise& exercise) {
  constexpr std::string_view place = "HINT";
  std::string program(embedded::starting_programs[index_of(exercise)]);
  return program.replace(program.find(place), place.size(), translate(exercise.hint));
}

agent::Match start_game(const Exercise& exercise, std::size_t game, Seed fresh) {
  const Seed seed = game < fixed_games ? static_cast<Seed>(game) : seed_for_level(fresh, static_cast<int>(game));
  Recording recording = new_recording(*exercise.kind, exercise.setup(seed));
  std::vector<agent::Player> players{agent::Program{}};
  if (recording.is_for_two()) players.emplace_back(agent::bot_player(recording, BotKind::smart, PlayerId::second));
  return {std::move(recording), std::move(players), exercise.last_tick};
}

Grade grade_of(const Exercise& exercise, const agent::Match& match) {
  return match.failure() ? Grade{0, translate("The program failed.")} : exercise.grade(match.recording().timeline);
}

int stars_for(const Exercise& exercise, std::span<const Grade> games) {
  int stars = most_stars;
  const auto games_with = [games](int least) {
    return static_cast<std::size_t>(
        std::ranges::count_if(games, [=](const Grade& game) { return game.stars >= least; }));
  };
  while (stars > 0 && games_with(stars) + exercise.spared_games < games_in_a_check) --stars;
  return stars;
}

std::optional<std::string> objection_to(const Exercise& exercise, std::string_view program) {
  // A student's own function may have the same name, so only the module's counts.
  for (LineReader reader(exercise.forbids_searches ? program : ""); const std::optional<Line> line = reader.next();) {
    const std::string_view code = line->text.substr(0, line->text.find('#'));
    for (const char* const search : {"shortest_path", "distances"}) {
      if (code.contains(format(".{}", {search})) || (code.contains("from gridcade") && code.contains(search))) {
        return translate("This exercise is to be solved without {0}. Find the way yourself.",
                         {format("gridcade.{}", {search})});
      }
    }
  }
  return std::nullopt;
}

int stars_from(std::int64_t reached, std::array<std::int64_t, most_stars> levels) {
  return static_cast<int>(std::ranges::count_if(levels, [reached](std::int64_t level) { return reached >= level; }));
}

}  // namespace gridcade::exercises
