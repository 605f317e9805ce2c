#include "code/handout_view.hpp"

#include "classroom/task_code.hpp"
#include "lesson/intake.hpp"
#include "lesson/invitation.hpp"
#include "screens/loading.hpp"

namespace gridcade::code {

Flow<std::optional<ClassPrograms>> read_class_programs(Page page, Locale* locale, std::string handout_id) {
  const classroom::Gradebook book =
      co_await page.read([](store::Transaction& stored) { return classroom::read_gradebook(stored, all_kinds()); });
  const classroom::Handout* const handout = book.handout_with(handout_id);
  if (handout == nullptr) co_return std::nullopt;
  const classroom::ClassResults results = results_of(
      book, handout->class_id,
      [locale](const std::string& one, const std::string& other) { return locale->sorts_before(one, other); });
  const classroom::HandoutResults& rows = *std::ranges::find(
      results.handouts, handout_id, [](const classroom::HandoutResults& each) { return each.handout.id; });

  ClassPrograms programs{*handout};
  auto set = static_cast<unsigned>(handout->exercises);
  for (const std::string& pupil : results.pupils) {
    const classroom::Row* const row = rows.counted_row_of(pupil);
    if (row == nullptr && !results.is_listed(pupil)) continue;
    std::optional<store::Item> hand_in;
    if (row != nullptr) hand_in = co_await lesson::fetch_hand_in(page, row->id);
    programs.pupils.push_back({pupil, exercises_in(hand_in ? hand_in->entry.body : "")});
    for (const HandedInExercise& each : programs.pupils.back().exercises) set |= 1U << index_of(*each.exercise);
  }
  programs.exercises = Course{{.exercises = static_cast<int>(set), .handout = 1}}.list();
  co_return programs;
}

Flow<Then> show_invitation(Page page, Outbox* outbox, const classroom::Handout& handout) {
  return run_menu(page, [=] {
    Menu menu = lesson::invitation_menu(page, *outbox, handout.title,
                                        code_of(classroom::ExerciseTask{handout.exercises, handout.number}));
    menu.add_button(translate("Print"), Action([outbox] { outbox->print("[]"); }).staying());
    menu.add_close_button(translate("Close"));
    return menu;
  });
}

std::vector<HandoutView::Cell> HandoutView::cells() const {
  std::vector<Cell> all;
  for (std::size_t pupil = 0; pupil < class_.pupils.size(); ++pupil) {
    for (const HandedInExercise& work : class_.pupils[pupil].exercises) {
      if (!work.program.empty()) all.push_back({pupil, &work});
    }
  }
  return all;
}

Flow<> HandoutView::run_again(std::vector<Cell> cells) {
  const Seed fresh{parts_.page.environment().random_bits()};
  for (std::size_t done = 0; const auto [pupil, work] : cells) {
    percent_run_ = static_cast<int>(100 * done++ / cells.size());
    if (std::optional<std::string> objection = objection_to(*work->exercise, work->program)) {
      reruns_[work] = {0, note_on_failure(*objection, 0), 0};
      continue;
    }
    Check check;
    co_await run_check(parts_.python, work->exercise, {Hasher().add(fresh, pupil).result(), work->program}, fresh,
                       &check);
    const Outcome& last = check.games.back();
    const auto note = [&](const agent::Failure& failure) { return note_on_failure(failure.cause, last.line); };
    reruns_[work] = {check.stars, last.match.failure().transform(note), last.line};
  }
}

Flow<> HandoutView::watch(Cell cell, std::size_t game) {
  chosen_ = cell;
  shown_game_ = game;
  Reading<VerifiedReplay> replay =
      co_await screens::verify_replay(parts_.page, cell.work->replays[game], parts_.navigator->kinds());
  if (replay)
    show_game(*parts_.navigator, std::move(replay->value.recording), class_.pupils[cell.pupil].name, /*rests=*/false);
}

Pane::Button HandoutView::button_for(Cell cell) {
  Pane::Button button = stars_button(cell.work->stars, [this, cell] { return watch(cell, 0); });
  button.is_chosen = chosen_ && chosen_->work == cell.work;
  button.label =
      format("{}, {}. {}", {class_.pupils[cell.pupil].name, translate(cell.work->exercise->title), button.label});
  if (const auto rerun = reruns_.find(cell.work); rerun != reruns_.end()) {
    const Pane::Button again = stars_button(rerun->second.stars);
    button.text += " → " + again.text;
    button.label += " → " + again.label;
    button.look = rerun->second.stars < cell.work->stars ? Pane::Button::Look::bad : Pane::Button::Look::good;
  }
  return button;
}

void HandoutView::describe_table(Pane& pane) {
  pane.table = {{{translate("Pupil")}}};
  for (const ClassPrograms::Pupil& pupil : class_.pupils) pane.table.push_back({{pupil.name}});
  pane.table.push_back({{""}});
  const std::vector<Cell> all = cells();
  for (const exercises::Exercise* exercise : class_.exercises) {
    for (Pane::Row& row : pane.table) row.push_back({""});
    pane.table.front().back().text = translate(exercise->title);
    std::vector<Cell> column;
    std::ranges::copy_if(all, std::back_inserter(column), [=](Cell cell) { return cell.work->exercise == exercise; });
    for (const Cell cell : column) pane.table[cell.pupil + 1].back() = button_for(cell);
    const auto open_league = [this, column, exercise] {
      std::vector<Program> programs;
      programs.reserve(column.size());
      for (const auto [pupil, work] : column) programs.push_back({class_.pupils[pupil].name, work->program});
      parts_.open_league(programs, exercise);
    };
    if (column.size() > 1) pane.table.back().back() = {translate("League"), open_league};
  }
}

void HandoutView::describe_choice(Pane& pane, Cell chosen) {
  const HandedInExercise& work = *chosen.work;
  pane.editor = {Hasher().add(std::string_view(work.program)).result(), work.program, /*is_read_only=*/true};
  for (std::size_t game = 0; game < work.replays.size(); ++game) {
    pane.games.push_back({.text = translate("Game {0}", {game + 1}),
                          .action = [this, chosen, game] { return watch(chosen, game); },
                          .is_chosen = game == shown_game_});
  }
  if (const auto rerun = reruns_.find(&work); rerun != reruns_.end()) {
    pane.editor->faulty_line = rerun->second.line;
    if (const std::optional<ui::Note>& failure = rerun->second.failure) pane.messages.push_back(*failure);
  }
}

void HandoutView::describe(Pane& pane) {
  pane.title = class_.handout.title;
  pane.paragraphs = {cells().empty() ? translate("Paste the pupils' links here, or drop their files.")
                                     : translate("The stars are those that each pupil's page gave. Run again checks "
                                                 "the programs here, on fresh games.")};
  const auto run = [this](std::vector<Cell> chosen) { parts_.python->start(run_again(std::move(chosen))); };
  add_run_and_stop(pane, *parts_.navigator, *parts_.python, translate("Run again"), [this, run] { run(cells()); });
  if (class_.handout.exercises != 0) {
    pane.buttons.push_back(
        {translate("Show the code"), [this] { return show_invitation(parts_.page, parts_.outbox, class_.handout); }});
  }
  if (parts_.python->is_running()) pane.progress = {translate("The programs are playing."), percent_run_};
  describe_table(pane);
  if (!chosen_) return;
  pane.buttons.push_back({translate("Run this one"), [run, chosen = *chosen_] { run({chosen}); }});
  describe_choice(pane, *chosen_);
}

}  // namespace gridcade::code
