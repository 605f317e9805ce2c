// The workbench's ways into the exercises, for a student, a pupil and a teacher.
#include "code/workbench.hpp"

#include "code/dialogs.hpp"

namespace gridcade::code {

Flow<Then> Workbench::show_exercises() {
  return run_menu(page_, [this] { return make_exercise_list(); });
}

Flow<Menu> Workbench::make_exercise_list() {
  Menu menu = co_await exercises_menu(page_, course_, [this](const exercises::Exercise* exercise) -> Action {
    return [this, exercise] { return open_exercise(exercise); };
  });
  menu.add_close_button(translate("Close"));
  if (!course_.is_task()) co_return menu;
  menu.add_button(translate("Hand in"), [this] { return hand_in(page_, browser_.outbox, course_); });
  menu.add_button(translate("Next pupil"), [this] { join(course_.task); });
  menu.add_button(translate("Leave"), [this] {
    course_ = {};
    show_editor();
  });
  co_return menu;
}

Flow<> Workbench::open_exercise(const exercises::Exercise* exercise) {
  const Hash work = course_.work_at(*exercise);
  const std::optional<store::Item> stored =
      co_await page_.read([work](store::Transaction& transaction) { return program_of_work(transaction, work); });
  const Program fresh{translate(exercise->title), starting_program(*exercise), exercise};
  co_await show_program(stored ? StoredProgram(page_, *stored) : StoredProgram(page_, fresh, work));
}

Flow<> Workbench::choose_pupil(classroom::ExerciseTask task) {
  browser_.inbox->clear_address();
  // Nothing of the last pupil stays in sight.
  course_ = {};
  co_await open_last_program();
  if (Course{task}.list().empty())
    co_return page_.tell(translate("This task is from a newer version of Gridcade. Open it with that version."));
  const std::optional<Course> joined = co_await ask_for_pupil(page_, std::move(task));
  if (!joined) co_return;
  course_ = *joined;
  co_await open_exercise(course_.list().front());
  if (course_.list().size() > 1) co_await show_exercises();
}

Flow<> Workbench::hand_out(std::string class_id) {
  page_.close_dialogs();
  const std::optional<classroom::Handout> handout = co_await make_handout(page_, std::move(class_id));
  if (!handout) co_return;
  co_await open_handout(handout->id);
  co_await show_invitation(page_, browser_.outbox, *handout);
}

Flow<> Workbench::open_handout(std::string id) {
  std::optional<ClassPrograms> programs = co_await read_class_programs(page_, browser_.locale, std::move(id));
  if (!programs) co_return;
  const auto to_league = [this](const std::vector<Program>& chosen, const exercises::Exercise* exercise) {
    // As a flow of its own, since it destroys the view that asks for it.
    page_.start(without_result(Action([=, this] { open_league(chosen, exercise); })()));
  };
  show(std::make_unique<HandoutView>(HandoutView::Parts{page_, navigator_, browser_.outbox, &python_, to_league},
                                     std::move(*programs)));
}

}  // namespace gridcade::code
