#include "lesson/pupil.hpp"

#include "classroom/stored_tasks.hpp"
#include "classroom/task_code.hpp"
#include "screens/loading.hpp"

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

/// The pupil's best result at one part, in words.
std::string standing_at(const Work& work, std::size_t part, const screens::ResultWords& words) {
  const store::Item* const best = work.best(part);
  if (best == nullptr) return translate("not tried yet");
  const std::optional<std::int64_t> result = best->entry.number("result");
  return result ? words.describe(*result) : translate("not finished");
}

struct TypedName {};
struct LeaveTask {};
using NameAnswer = std::variant<TypedName, std::string, LeaveTask>;

Question<NameAnswer> name_dialog(const Work& work) {
  constexpr std::size_t most_names = 3;
  Question<NameAnswer> question{
      {.heading = title_of(work.task),
       .accent = view::palette::mint,
       .paragraphs = {translate("Your name stays on this device until you hand your game in.")},
       .field = ui::Field{translate("Your name or nickname"), ""}}};
  question.add_button(translate("Start"), TypedName{});
  for (const std::string& name : work.names() | std::views::take(most_names))
    question.add_button(translate("I am {0}", {name}), name);
  question.add_button(translate("Leave"), LeaveTask{});
  return question;
}

ui::Dialog hand_in_dialog(const Work& work, const screens::ResultWords& words) {
  const std::size_t parts = work.task.parts.size();
  std::size_t finished = 0;
  for (std::size_t part = 0; part < parts; ++part) {
    if (const store::Item* const best = work.best(part); best != nullptr && best->entry.has("result")) ++finished;
  }
  const std::string standing =
      parts == 1 ? standing_at(work, 0, words) : translate("{0} of {1} puzzles finished", {finished, parts});
  return {.heading = translate("Hand in"),
          .accent = finished == parts ? view::palette::mint : view::palette::orange,
          .paragraphs = {format("{} · {} · {}", {work.name, title_of(work.task), standing}),
                         translate("Send the link or the file to your teacher. It holds your name, your best attempt, "
                                   "and the number of your hints, undos and attempts.")}};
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

GameTab& Pupil::take_up(const classroom::Task& task) {
  GameTab& tab = navigator_->tab_of(*task.kind);
  page_.close_dialogs();
  tab.show_play();
  page_.data().save({classroom::joined_task_name(identity_of(task)), entry_of(task, page_.date_ms())});
  return tab;
}

Flow<> Pupil::join(classroom::Task task, Arrival arrival) {
  GameTab& tab = take_up(task);
  const Hash identity = identity_of(task);
  const play::Assignment* const shown = tab.slot().game().assignment();
  std::string name = shown != nullptr && shown->task == identity ? shown->label.name : "";
  if (arrival == Arrival::reload && !name.empty()) co_return;
  const std::optional<Work> work = co_await fetch_work(page_, &tab, identity, name);
  if (!work) co_return;

  if (name.empty() && work->games.empty()) {
    // It is only to look at until the name is given.
    tab.slot().start({task.parts.front(), play::FreePlay{{.text = title_of(task)}}});
    co_await choose_pupil(&tab, *work);
    co_return;
  }
  if (name.empty()) {
    name = work->names().front();
    co_await go_on(&tab, identity, name);
  }
  const ui::Dialog is_another{.heading = title_of(work->task),
                              .accent = view::palette::mint,
                              .paragraphs = {translate("This game was started by {0}.", {name})},
                              .buttons = {{translate("That is me")}}};
  if (co_await page_.confirm(is_another, translate("I am someone else"))) co_await choose_pupil(&tab, *work);
}

Flow<> Pupil::join_as(classroom::Task task, std::string name) {
  co_await go_on(&take_up(task), identity_of(task), std::move(name));
}

Flow<> Pupil::choose_pupil(GameTab* tab, Work work) {
  // The dialog cannot be closed, since the game behind it is not this pupil's.
  for (DialogState dialog;;) {
    const std::optional<NameAnswer> answer = co_await page_.ask(name_dialog(work), &dialog);
    if (!answer) continue;
    if (std::holds_alternative<LeaveTask>(*answer)) co_return leave(*tab);

    const auto* const known = std::get_if<std::string>(&*answer);
    const auto name = clean_name(known != nullptr ? *known : dialog.text.value_or(""));
    if (name && !name->empty()) co_return co_await go_on(tab, identity_of(work.task), *name);
    page_.tell(name ? translate("Type your name first.") : name.error());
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
  tab.show_play().start_built_in(0UZ);
}

Flow<Then> Pupil::show_task(GameTab* tab, play::Assignment shown) {
  const std::optional<Work> read = co_await fetch_work(page_, tab, shown.task, shown.label.name);
  if (!read) co_return Then::stay;
  const Work& work = *read;
  co_return co_await run_menu(page_, [&] {
    const screens::ResultWords& words = tab->definition().results;
    Menu menu{{.heading = title_of(work.task), .accent = view::palette::mint, .paragraphs = {work.name}}};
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
    if (const store::Item* const best = work.best(part)) {
      const std::optional<play::Game> game = co_await screens::load_game(page_, work.task.kind, best->entry);
      if (!game) co_return std::nullopt;
      recording = game->playback.recording();
    }
    recording.label = work.label_for(part);
    recording.label.effort = work.efforts[part];
    replays += write_recording(recording);
  }
  co_return replays;
}

Flow<Then> Pupil::hand_in(GameTab* tab, play::Assignment shown) {
  const std::optional<Work> read = co_await fetch_work(page_, tab, shown.task, shown.label.name);
  if (!read) co_return Then::stay;
  const Work& work = *read;
  // A browser lets a page copy only straight after a click, so the hand-in is written before its dialog opens.
  const std::optional<std::string> written = co_await write_hand_in(work);
  if (!written) co_return Then::stay;
  const std::string& text = *written;

  co_return co_await run_menu(page_, [&] {
    Menu menu{hand_in_dialog(work, tab->definition().results)};
    menu.add_button(translate("Copy link"), Action([&] { copy_link(page_, *outbox_, {"replay=", text}); }).staying());
    menu.add_button(translate("Save file"),
                    Action([&] { outbox_->download(classroom::file_named_after(work.name, ".txt"), text); }).staying());
    menu.add_button(translate("Next pupil"), [&] { return choose_pupil(tab, work); });
    menu.add_close_button(translate("Close"));
    return menu;
  });
}

}  // namespace gridcade::lesson
