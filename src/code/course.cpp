#include "code/course.hpp"

#include "classroom/hand_in.hpp"
#include "replay/heading.hpp"
#include "replay/names.hpp"

namespace gridcade::code {
namespace {

using exercises::Exercise;

/// The replays of a text that has nothing else. What one holds is behind a word or a `|`, so it opens no other.
std::vector<std::string> split_replays(std::string_view text) {
  std::vector<std::string> replays;
  while (!text.empty()) {
    replays.emplace_back(text.substr(0, store::rival_starts_at(text)));
    text.remove_prefix(replays.back().size());
  }
  return replays;
}

std::vector<Recording> stored_games(store::Transaction& transaction, const Course& course, const Exercise& exercise) {
  const store::Entry best = transaction.get(store::progress_name(course.work_at(exercise))).value_or(store::Entry());
  const std::vector<const GameKind*> kinds = all_kinds();
  std::vector<Recording> games;
  for (std::string& text : split_replays(best.body)) {
    if (Reading<VerifiedReplay> replay = ReplayVerifier(std::move(text), kinds).finish())
      games.push_back(std::move(replay->value.recording));
  }
  // A game that was never begun shows the teacher that the exercise was set.
  if (games.empty()) {
    games.push_back(start_game(exercise, 0, Seed{}).recording());
    games.back().label.exercise = exercise.name;
  }
  return games;
}

}  // namespace

std::vector<const Exercise*> Course::list() const {
  std::vector<const Exercise*> list;
  for (const Exercise& exercise : exercises::all()) {
    if (!is_task() || (static_cast<unsigned>(task.exercises) >> index_of(exercise) & 1U) != 0)
      list.push_back(&exercise);
  }
  return list;
}

Hash Course::work_at(const Exercise& exercise) const {
  return Hasher().add(exercise.name, task.handout, std::string_view(name_key(pupil))).result();
}

store::Entry entry_of(const Course& course) {
  const auto& [exercises, handout, title] = course.task;
  return store::Entry()
      .set("exercises", exercises)
      .set("handout", handout)
      .set("title", title)
      .set("pupil", course.pupil);
}

Course read_course(const store::Entry& entry) {
  return {{entry.count("exercises"), entry.count("handout"), entry.text("title")}, entry.text("pupil")};
}

Flow<> run_check(Python* python, const Exercise* exercise, Agent agent, Seed fresh, Check* check) {
  *check = {};
  for (std::size_t game = 0; game < exercises::games_in_a_check; ++game) {
    Outcome outcome = co_await python->play(start_game(*exercise, game, fresh), {agent});
    check->grades.push_back(grade_of(*exercise, outcome.match));
    check->games.push_back(std::move(outcome));
    if (check->games.back().match.failure()) co_return;
  }
  check->stars = stars_for(*exercise, check->grades);
}

store::Named entry_of(const Course& course, const Exercise& exercise, const std::string& program, const Check& check,
                      std::int64_t now_ms) {
  constexpr std::int64_t star_weight = 1'000'000'000'000'000;
  store::Entry entry;
  entry.set("stars", check.stars).set("result", check.stars * star_weight + now_ms);
  for (const Outcome& outcome : check.games) {
    Recording game = outcome.match.recording();
    game.notes = {};
    if (entry.body.empty())
      game.label = {.exercise = std::string(exercise.name), .stars = check.stars, .program = program};
    entry.body += write_recording(game);
  }
  return {store::progress_name(course.work_at(exercise)), std::move(entry)};
}

std::optional<int> stored_stars(store::Transaction& transaction, const Course& course, const Exercise& exercise) {
  return transaction.get(store::progress_name(course.work_at(exercise))).transform([](const store::Entry& best) {
    return best.count("stars");
  });
}

std::string write_hand_in(store::Transaction& transaction, const Course& course) {
  for (const Exercise* exercise : course.list()) stored_stars(transaction, course, *exercise);
  if (transaction.will_run_again()) return {};
  std::vector<Recording> games;
  for (const Exercise* exercise : course.list())
    std::ranges::move(stored_games(transaction, course, *exercise), std::back_inserter(games));
  std::string text;
  for (int part = 0; Recording& game : games) {
    Label& label = game.label;
    label.name = course.pupil;
    label.task = course.task.title;
    label.handout = course.task.handout;
    label.part = ++part;
    label.parts = static_cast<int>(games.size());
    // With an effort, even a single game is known for a hand-in.
    if (games.size() == 1) label.effort = Label::Effort{};
    text += write_recording(game);
  }
  return text;
}

std::vector<HandedInExercise> exercises_in(std::string_view hand_in) {
  std::vector<HandedInExercise> found;
  for (const std::string_view replay : classroom::replays_in(hand_in)) {
    Label label = label_in(replay);
    if (!label.exercise.empty())
      found.push_back({exercises::find(label.exercise), label.stars, std::move(label.program), {}});
    if (!found.empty()) found.back().replays.emplace_back(replay);
  }
  std::erase_if(found, [](const HandedInExercise& each) { return each.exercise == nullptr; });
  return found;
}

}  // namespace gridcade::code
