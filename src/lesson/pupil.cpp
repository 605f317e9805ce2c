#include "lesson/pupil.hpp"

#include "classroom/stored_tasks.hpp"
#include "classroom/task_code.hpp"
#include "core/unicode.hpp"
#include "flow/paging.hpp"
#include "lesson/names.hpp"
#include "replay/names.hpp"
#include "screens/loading.hpp"
#include "ui/game_note.hpp"

namespace gridcade::lesson {
namespace {

using classroom::Work;
using screens::GameTab;

/// If the task is no longer stored, this says so and gives nothing.
Flow<std::optional<Work>> fetch_work(Page page, const GameTab* tab, Hash task, std::string name) {
  std::optional<Work> work = co_await page.read(
      [&](store::Transaction& transaction) { return classroom::read_work(transaction, tab->kind(), task, name); });
  if (!work) page.tell(translate("The task is no longer stored here. Open its link again."));
  co_return work;
}

/// The pupil's counted result at one part, in words.
std::string standing_at(const Work& work, std::size_t part, const screens::ResultWords& words) {
  const store::Item* const counted = work.counted(part);
  if (counted == nullptr) return translate("not tried yet");
  const std::optional<std::int64_t> result = counted->entry.number("result");
  if (work.sums_set > 0 && result) return translate("{0} of {1} right", {counted->entry.count("right"), work.sums_set});
  return result ? words.describe(*result) : translate("not finished");
}

enum class NameAnswer : std::uint8_t { start, leave };

Question<NameAnswer> name_dialog(const Work& work) {
  Question<NameAnswer> question{
      {.heading = title_of(work.task),
       .accent = view::palette::mint,
       .paragraphs = {translate("Your name stays on this device until you hand your game in.")},
       .field = ui::Field{translate("Your first name and surname"), ""}}};
  question.add_button(translate("Start"), NameAnswer::start);
  question.add_button(translate("Leave"), NameAnswer::leave);
  return question;
}

/// A denser code is more than a laptop's camera can read.
constexpr int longest_scanned_link = 900;

ui::Dialog hand_in_dialog(const Work& work, const screens::ResultWords& words, const std::string& text) {
  const std::size_t parts = work.task.parts.size();
  std::size_t finished = 0;
  for (std::size_t part = 0; part < parts; ++part) {
    if (const store::Item* const counted = work.counted(part); counted != nullptr && counted->entry.has("result"))
      ++finished;
  }
  const std::string standing =
      parts == 1 ? standing_at(work, 0, words) : translate("{0} of {1} puzzles finished", {finished, parts});
  const ui::Invitation code{
      .fragment = "replay=",
      .packed_text = text,
      .label = translate("Your hand-in as a QR code"),
      .too_long = translate("This is too long for a QR code. Send your teacher the link or the file."),
      .caption = translate("Show this code to your teacher's camera, or send the link or the file."),
      .longest = longest_scanned_link,
      .advice = translate("The link is very long, so the file is safer.")};
  return {
      .heading = translate("Hand in"),
      .accent = finished == parts ? view::palette::mint : view::palette::orange,
      .paragraphs = {format("{} · {} · {}", {work.corrected_name(), title_of(work.task), standing})},
      .class_parts = std::make_shared<ui::ClassParts>(ui::ClassParts{code}),
      .lines = {
          {translate(
               work.sums_set > 0
                   ? N_("It holds your name, your first attempt, and the number of your hints, undos and attempts.")
                   : N_("It holds your name, your best attempt, and the number of your hints, undos and attempts.")),
           view::palette::quiet}}};
}

}  // namespace

Flow<Then> Pupil::ask_for_code() {
  enum class Answer : std::uint8_t { join, open_file };
  for (DialogState dialog;;) {
    Question<Answer> question{{.heading = translate("Join a task"),
                               .accent = view::palette::mint,
                               .field = ui::Field{translate("The code from your teacher"), ""}}};
    question.add_button(translate("Join"), Answer::join);
    question.add_button(translate("Open file"), Answer::open_file);
    question.add_close_button(translate("Back"));
    const std::optional<Answer> answer = co_await page_.ask(std::move(question), &dialog);
    if (!answer) co_return Then::stay;
    if (answer == Answer::open_file) {
      inbox_->choose_file();
      co_return Then::close;
    }

    if (const auto exercises = classroom::read_exercise_code(dialog.text.value_or(""))) {
      coding_->join(*exercises);
      co_return Then::close;
    }
    const auto task = classroom::read_code(dialog.text.value_or(""), navigator_->kinds());
    if (task) {
      // Or a reload would open the task of an earlier link.
      inbox_->clear_address();
      co_await join(*task, Arrival::fresh);
      co_return Then::close;
    }
    page_.tell(task.error());
  }
}

Flow<Then> Pupil::show_joined_tasks() {
  const std::vector<store::Named> joined = co_await page_.read(classroom::list_joined_tasks);
  int wanted_page = 0;
  co_return co_await run_menu(page_, [&] {
    Menu menu{{.heading = translate("Your tasks"), .buttons = {{translate("Back")}}}};
    std::vector<store::Named> listed = joined;
    Paging::cut(listed, wanted_page).add_to(menu, wanted_page);
    for (const auto& [name, entry] : listed) {
      const std::optional<classroom::Task> task = classroom::stored_task(entry, navigator_->kinds());
      if (!task) continue;
      const Action go_on = [this, task = *task] {
        inbox_->clear_address();
        page_.start(join(task, Arrival::fresh));
      };
      menu.add_item(entry.text("title"), go_on, {ui::note_on_age(entry, page_.date_ms()), view::palette::quiet}).id =
          name;
    }
    return menu;
  });
}

void Pupil::clear_screens() {
  for (const auto& tab : navigator_->tabs()) {
    if (tab->slot().game().assignment() != nullptr) tab->play().start_built_in(0UZ);
  }
  if (inbox_->address().contains("replay=")) inbox_->clear_address();
}

GameTab& Pupil::take_up(const classroom::Task& task) {
  GameTab& tab = navigator_->tab_of(*task.kind);
  page_.close_dialogs();
  tab.show_play();
  page_.data().save({classroom::joined_task_name(identity_of(task)), entry_of(task, page_.date_ms())});
  return tab;
}

Flow<> Pupil::join(classroom::Task task, Arrival arrival) {
  task.class_name.clear();
  GameTab& tab = take_up(task);
  const Hash identity = identity_of(task);
  const play::Assignment* const shown = tab.slot().game().assignment();
  if (arrival == Arrival::reload && shown != nullptr && shown->task == identity) co_return;
  if (const std::optional<Work> work = co_await fetch_work(page_, &tab, identity, ""))
    co_await choose_pupil(&tab, *work);
}

Flow<> Pupil::join_as(classroom::Task task, std::string name) {
  co_await go_on(&take_up(task), identity_of(task), std::move(name));
}

Flow<> Pupil::choose_pupil(GameTab* tab, Work work) {
  clear_screens();
  // The dialog cannot be closed, so that a slip of a finger does not lose the task.
  for (DialogState dialog;;) {
    const std::optional<NameAnswer> answer = co_await page_.ask(name_dialog(work), &dialog);
    if (!answer) continue;
    if (answer == NameAnswer::leave) co_return leave(*tab);

    // A released task deals by the name exactly as it was typed.
    const std::string typed = dialog.text.value_or("");
    const auto name = clean_name(work.task.handout != 0 ? composed(typed) : typed);
    if (!name || name->empty()) {
      page_.tell(name ? translate("Type a name first.") : name.error());
      continue;
    }
    const Hash task = identity_of(work.task);
    // It is read again, since the last pupil's game has been stored only now.
    const std::optional<std::string> known =
        (co_await fetch_work(page_, tab, task, "")).value_or(work).known_name(*name);
    if (!known || co_await ask_if_same_pupil(page_, *name)) co_return co_await go_on(tab, task, known.value_or(*name));
    page_.tell(translate("Add something to your name, so that your teacher can tell you apart."));
  }
}

Flow<> Pupil::go_on(GameTab* tab, Hash task, std::string name) {
  page_.dismiss_toast();
  const std::optional<Work> work = co_await fetch_work(page_, tab, task, name);
  if (!work) co_return;
  const auto latest =
      std::ranges::find(work->games, name, [](const store::Item& game) { return game.entry.text("name"); });
  co_await play_part(tab, *work,
                     latest == work->games.end() ? 0 : static_cast<std::size_t>(latest->entry.count("part") - 1));
}

Flow<> Pupil::play_next_part(GameTab* tab, play::Assignment shown) {
  if (const std::optional<Work> work = co_await fetch_work(page_, tab, shown.task, shown.label.name))
    co_await play_part(tab, *work, static_cast<std::size_t>(shown.label.part));
}

Flow<> Pupil::play_part(GameTab* tab, Work work, std::size_t part) {
  part = std::min(part, work.task.parts.size() - 1);
  const play::Assignment wanted{identity_of(work.task), work.label_for(part)};
  const play::Assignment* const shown = tab->show_play().slot().game().assignment();
  if (shown != nullptr && shown->task == wanted.task && shown->label == wanted.label) co_return;

  std::optional<store::Item> game;
  if (const store::Item* const latest = work.latest(part))
    game = co_await page_.read([id = latest->id](store::Transaction& stored) { return load_item(stored, id); });
  if (game) {
    co_await screens::resume_game(page_, tab, std::move(*game));
  } else {
    tab->slot().start({work.task.setup_for(part, work.name), wanted});
  }
}

void Pupil::leave(GameTab& tab) {
  inbox_->clear_address();
  tab.show_play();
  clear_screens();
}

Flow<Then> Pupil::show_task(GameTab* tab, play::Assignment shown) {
  const std::optional<Work> read = co_await fetch_work(page_, tab, shown.task, shown.label.name);
  if (!read) co_return Then::stay;
  const Work& work = *read;
  co_return co_await run_menu(page_, [&] {
    const screens::ResultWords& words = tab->definition().results;
    Menu menu{{.heading = title_of(work.task), .accent = view::palette::mint, .paragraphs = {work.corrected_name()}}};
    if (work.task.parts.size() == 1) menu.dialog.paragraphs.push_back(standing_at(work, 0, words));
    for (std::size_t part = 0; work.task.parts.size() > 1 && part < work.task.parts.size(); ++part) {
      menu.add_item(translate("Puzzle {0}", {part + 1}), [&, part] { return play_part(tab, work, part); },
                    {standing_at(work, part, words), view::palette::quiet});
    }
    menu.add_close_button(translate("Go on"));
    menu.add_button(translate("Hand in"), [&] { return hand_in(tab, shown); });
    menu.add_button(translate("Next pupil"), [&] { return choose_pupil(tab, work); });
    menu.add_button(translate("Leave"), [&] { leave(*tab); });
    return menu;
  });
}

Flow<std::optional<std::string>> Pupil::write_hand_in(Work work) {
  std::string replays;
  for (std::size_t part = 0; part < work.task.parts.size(); ++part) {
    Recording recording = new_recording(*work.task.kind, work.task.setup_for(part, work.name));
    if (const store::Item* const counted = work.counted(part)) {
      const std::optional<play::Game> game = co_await screens::load_game(page_, work.task.kind, counted->entry);
      if (!game) co_return std::nullopt;
      recording = game->playback.recording();
    }
    recording.label = work.label_for(part);
    recording.label.effort = work.efforts[part];
    recording.label.handout = work.task.handout;
    recording.label.name = work.corrected_name();
    if (recording.label.name != work.name) recording.label.dealt_for = work.name;
    replays += write_recording(recording);
  }
  co_return replays;
}

Flow<Then> Pupil::correct_name(const Work* work) {
  const std::optional<std::string> name =
      co_await ask_for_name(page_,
                            {.heading = translate("Correct the name"),
                             .field = ui::Field{translate("Your first name and surname"), work->corrected_name()}},
                            translate("Save"));
  if (name) page_.data().save(classroom::correction_of_name(identity_of(work->task), work->name, *name));
  co_return Then::stay;
}

Flow<Menu> Pupil::make_hand_in(GameTab* tab, const play::Assignment* shown, Work* work, std::string* text) {
  // A browser lets a page copy only straight after a click, so the hand-in is written before its dialog opens.
  std::optional<Work> read = co_await fetch_work(page_, tab, shown->task, shown->label.name);
  std::optional<std::string> written;
  if (read) written = co_await write_hand_in(*work = std::move(*read));
  if (!written) {
    co_return {{.heading = translate("Hand in"),
                .paragraphs = {translate("The task is no longer stored here. Open its link again.")},
                .buttons = {{translate("Close")}}}};
  }
  *text = std::move(*written);

  Menu menu{hand_in_dialog(*work, tab->definition().results, *text)};
  menu.add_button(translate("Copy link"),
                  Action([this, text] { copy_link(page_, *outbox_, {"replay=", *text}); }).staying());
  menu.add_button(translate("Save file"), Action([this, work, text] {
                                            outbox_->download(file_named_after(work->corrected_name(), ".txt"), *text);
                                          }).staying());
  menu.add_button(translate("Correct the name"), [this, work] { return correct_name(work); });
  menu.add_button(translate("Next pupil"), [this, tab, work] { return choose_pupil(tab, *work); });
  menu.add_close_button(translate("Close"));
  co_return menu;
}

Flow<Then> Pupil::hand_in(GameTab* tab, play::Assignment shown) {
  Work work;
  std::string text;
  co_return co_await run_menu(page_, [&] { return make_hand_in(tab, &shown, &work, &text); });
}

}  // namespace gridcade::lesson
