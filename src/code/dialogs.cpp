#include "code/dialogs.hpp"

#include "classroom/stored_tasks.hpp"
#include "lesson/names.hpp"
#include "lesson/task_setter.hpp"
#include "replay/names.hpp"
#include "ui/medals.hpp"

namespace gridcade::code {
namespace {

using exercises::Exercise;

std::string title_of(const Course& course) {
  return course.task.title.empty() ? translate("Exercises") : course.task.title;
}

Flow<std::vector<std::optional<int>>> read_stars(Page page, Course course) {
  co_return co_await page.read([&](store::Transaction& transaction) {
    std::vector<std::optional<int>> stars;
    for (const Exercise* exercise : course.list()) stars.push_back(stored_stars(transaction, course, *exercise));
    return stars;
  });
}

}  // namespace

ui::Dialog help_dialog() {
  constexpr auto functions = std::to_array<std::pair<const char*, Phrase>>(
      {{"play(choose)", N_("Plays a game. choose(state) returns each command.")},
       {"legal_moves(state)", N_("The commands that would do something now.")},
       {"position(state)", N_("Your cell, as (row, col). Both count from 1.")},
       {"goals(state)", N_("The cells of the dots, the keys, or at last the target.")},
       {"ghosts(state)", N_("The cells of the ghosts that can catch you.")},
       {"cell_of(figure)", N_("The cell of a figure in the state, such as state['ghosts'][0].")},
       {"symbol(state, cell)", N_("What the grid has there, such as K for a key.")},
       {"find(state, symbols)", N_("The cells that have one of those symbols, such as 'K'.")},
       {"neighbours(state, cell)", N_("A dict from each open move to the cell that it leads to.")},
       {"distances(state, cell, avoid)",
        N_("A dict from each cell to its steps from that one. avoid may be left out.")},
       {"shortest_path(state, goals, avoid)",
        N_("The cells on the way to the nearest goal. Its first_move is the command.")},
       {"mark(cell)", N_("Draws a ring round a cell.")},
       {"draw(cells)", N_("Draws a line through some cells.")},
       {"vortices(state, move)", N_("In Mathmosaic, the three symbols at each corner that a move completes.")},
       {"after(state, move)", N_("In Mathmosaic, the board, the hand and the legal moves after a move.")}});
  ui::Dialog dialog{
      .heading = translate("Help"),
      .paragraphs = {translate("After Run, step through the replay to see what your program printed and drew at each "
                               "decision, and the state that it was given. Point at a cell to see where it is."),
                     translate("A tick is a sixtieth of a second, and a step in a maze takes ten."),
                     translate("The module gridcade has these functions.")},
      .buttons = {{translate("Close")}}};
  for (const auto& [call, meaning] : functions)
    dialog.lines.insert(dialog.lines.end(), {{call, view::palette::cyan}, {translate(meaning), view::palette::text}});
  return dialog;
}

Flow<Menu> exercises_menu(Page page, Course course, std::function<Action(const Exercise*)> open) {
  const std::vector<std::optional<int>> stars = co_await read_stars(page, course);
  Menu menu{{.heading = title_of(course), .accent = view::palette::mint}};
  if (course.is_task()) menu.dialog.paragraphs = {course.pupil};
  for (std::size_t index = 0; const Exercise* exercise : course.list()) {
    const int lit = stars[index++].value_or(0);
    menu.add_item(numbered_title(*exercise), open(exercise), {translate(exercise->kind->title), view::palette::quiet})
        .prize = {ui::picture_of_stars(lit), translate("Stars: {0} of {1}", {lit, exercises::most_stars})};
  }
  const auto next = std::ranges::find(stars, 0, [](std::optional<int> lit) { return lit.value_or(0); });
  if (next != stars.end()) menu.dialog.first_item = static_cast<int>(next - stars.begin());
  co_return menu;
}

Flow<std::optional<Course>> ask_for_pupil(Page page, classroom::ExerciseTask task) {
  for (Course course{std::move(task)};;) {
    const std::optional<std::string> name = co_await lesson::ask_for_name(
        page,
        {.heading = title_of(course),
         .accent = view::palette::mint,
         .paragraphs = {translate("Your name stays on this device until you hand your game in.")},
         .field = ui::Field{translate("Your first name and surname"), ""}},
        translate("Start"));
    if (!name) co_return std::nullopt;
    course.pupil = *name;
    const std::vector<std::optional<int>> stars = co_await read_stars(page, course);
    if (std::ranges::none_of(stars, [](std::optional<int> lit) { return lit.has_value(); }) ||
        co_await lesson::ask_if_same_pupil(page, *name))
      co_return course;
    page.tell(translate("Add something to your name, so that your teacher can tell you apart."));
  }
}

Flow<Then> hand_in(Page page, Outbox* outbox, Course course) {
  // A browser lets a page copy only straight after a click, so the hand-in is written before its dialog opens.
  const std::string text =
      co_await page.read([&](store::Transaction& transaction) { return write_hand_in(transaction, course); });
  int stars = 0;
  for (const HandedInExercise& each : exercises_in(text)) stars += each.stars;
  co_return co_await run_menu(page, [&] {
    Menu menu{{.heading = translate("Hand in"),
               .accent = view::palette::mint,
               .paragraphs = {
                   format("{} · {} · {}",
                          {course.pupil, title_of(course),
                           translate("Stars: {0} of {1}", {stars, exercises::most_stars * std::ssize(course.list())})}),
                   translate("It holds your name and, for each exercise, your last program with the most stars and its "
                             "games. The file is safer than the link, which is long.")}}};
    menu.add_button(translate("Save file"),
                    Action([&] { outbox->download(file_named_after(course.pupil, ".txt"), text); }).staying());
    menu.add_button(translate("Copy link"), Action([&] { copy_link(page, *outbox, {"replay=", text}); }).staying());
    menu.add_close_button(translate("Close"));
    return menu;
  });
}

Flow<std::optional<classroom::Handout>> make_handout(Page page, std::string class_id) {
  const classroom::Gradebook book =
      co_await page.read([](store::Transaction& stored) { return classroom::read_gradebook(stored, all_kinds()); });
  unsigned ticked = 0;
  std::optional<std::string> title;
  const auto ask_for_title = [&]() -> Flow<std::optional<std::string>> {
    return lesson::ask_for_name(page,
                                {.heading = translate("Name the task"),
                                 .paragraphs = {translate("The class sees the title, and so do you in the results.")},
                                 .field = ui::Field{translate("Title"), translate("Python exercises")}},
                                translate("Hand out"));
  };
  for (DialogState dialog; !title;) {
    // An answer is an exercise's bit, or 0 to hand out.
    Question<unsigned> question{{.heading = translate("Python exercises"),
                                 .accent = view::palette::gold,
                                 .paragraphs = {book.class_with(class_id).name,
                                                translate("Tick the exercises. Each builds on those before it.")}}};
    for (const Exercise& exercise : exercises::all()) {
      const unsigned bit = 1U << index_of(exercise);
      question.add_item(numbered_title(exercise), bit, {translate(exercise.kind->title), view::palette::quiet},
                        lesson::tick_box((ticked & bit) != 0));
    }
    if (ticked != 0) question.add_button(translate("Hand out"), 0);
    question.add_close_button(translate("Close"));
    const std::optional<unsigned> answer = co_await page.ask(std::move(question), &dialog);
    if (!answer) co_return std::nullopt;
    ticked ^= *answer;
    if (answer == 0U) title = co_await ask_for_title();
  }
  const Label label{.task = *title, .handout = lesson::new_handout_number(book, page.environment())};
  classroom::Handout handout =
      book.handout_for({.label = label, .verdict = classroom::Verdict::verified}, "", page.date_ms());
  handout.class_id = std::move(class_id);
  handout.exercises = static_cast<int>(ticked);
  page.data().save(entry_of(handout));
  co_return handout;
}

}  // namespace gridcade::code
