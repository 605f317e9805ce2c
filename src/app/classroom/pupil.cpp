#include "app/classroom/pupil.hpp"

#include "app/classroom/stored_tasks.hpp"
#include "app/loading.hpp"
#include "classroom/task_code.hpp"

namespace gridcade::app {

play::GameSlot& Pupil::slot() const { return navigator_->tab().play.slot(); }

void Pupil::take_up(const classroom::Task& task) {
  identity_ = identity_of(task);
  work_ = {task, {}, {}};
  services_->dialogs.close_all();
  navigator_->show_play(*navigator_->find_tab(task.kind->name));
  store_task(joined_task_name(identity_), task, *services_);
}

void Pupil::join(const classroom::Task& task, Visit visit) {
  take_up(task);
  const play::Assignment* const shown = slot().game().assignment();
  if (shown != nullptr && shown->task == identity_) work_.name = shown->label.name;
  if (visit == Visit::fresh || work_.name.empty()) read_work_for({Next::Step::greet});
}

void Pupil::start_as(const classroom::Task& task, std::string name) {
  take_up(task);
  work_.name = std::move(name);
  read_work_for({Next::Step::go_on});
}

bool Pupil::follow_shown_game() {
  const play::Assignment* const shown = slot().game().assignment();
  if (shown == nullptr) return false;
  identity_ = shown->task;
  work_.name = shown->label.name;
  return true;
}

void Pupil::show(ClassDialog dialog) {
  if (dialog == ClassDialog::code) {
    open_dialog(dialog);
  } else if (dialog == ClassDialog::name || follow_shown_game()) {
    read_work_for({Next::Step::show_dialog, std::to_underlying(dialog)});
  }
}

void Pupil::perform(ui::ClassAction action) {
  if (action.step == ClassStep::enter_code) enter_code();
  if (action.step == ClassStep::enter_name) enter_name();
  if (action.step == ClassStep::choose_pupil) {
    work_.name = work_.names()[static_cast<std::size_t>(action.index)];
    read_work_for({Next::Step::go_on});
  }
  if (action.step == ClassStep::play_part && follow_shown_game()) read_work_for({Next::Step::play_part, action.index});
  if (action.step == ClassStep::leave_task) leave();
  if (action.step == ClassStep::copy_hand_in) copy_packed_link("replay=", hand_in_, *services_);
  if (action.step == ClassStep::save_hand_in) services_->host->download(file_named_after(work_.name, ".txt"), hand_in_);
}

void Pupil::enter_code() {
  const auto task = classroom::read_code(services_->dialogs.typed(), navigator_->kinds());
  if (!task) {
    services_->toasts.show(task.error());
    return;
  }
  services_->toasts.dismiss();
  // Or a reload would open the task of an earlier link.
  services_->host->clear_address();
  join(*task, Visit::fresh);
}

void Pupil::enter_name() {
  const auto name = clean_name(services_->dialogs.typed());
  if (!name || name->empty()) {
    services_->toasts.show(name ? translate("Type your name first.") : name.error());
    return;
  }
  services_->toasts.dismiss();
  work_.name = *name;
  read_work_for({Next::Step::go_on});
}

void Pupil::leave() {
  services_->dialogs.close_all();
  services_->host->clear_address();
  navigator_->show_play(navigator_->tab());
  slot().start(slot().maker().built_in(0));
}

void Pupil::read_work_for(Next next) {
  navigator_->screen().interrupt();
  navigator_->tab().save();
  read_then(
      *services_, [this](store::Transaction& transaction) { read_work(transaction); },
      [this, next] { take_step(next); });
}

void Pupil::read_work(store::Transaction& transaction) {
  const store::Entry entry = transaction.get(joined_task_name(identity_)).value_or(store::Entry());
  work_.task = stored_task(entry, navigator_->kinds()).value_or(classroom::Task());
  work_.games = list_games_in_task(transaction, identity_);
  for (store::Item& game : work_.games) {
    if (&game == work_.best(static_cast<std::size_t>(game.entry.count("part") - 1)))
      game = load_item(transaction, game.id).value_or(game);
  }
}

void Pupil::take_step(Next next) {
  if (work_.task.kind != &navigator_->tab().kind()) {
    services_->toasts.show(translate("The task is no longer stored here. Open its link again."));
    return;
  }
  switch (next.step) {
    case Next::Step::greet:
      greet();
      break;
    case Next::Step::go_on:
      go_on();
      break;
    case Next::Step::play_part:
      play_part(static_cast<std::size_t>(next.index));
      break;
    case Next::Step::show_dialog:
      static_cast<ClassDialog>(next.index) == ClassDialog::hand_in ? prepare_hand_in()
                                                                   : open_dialog(static_cast<ClassDialog>(next.index));
      break;
  }
}

void Pupil::go_on() {
  const auto latest =
      std::ranges::find(work_.games, work_.name, [](const store::Item& game) { return game.entry.text("name"); });
  play_part(latest == work_.games.end() ? 0 : static_cast<std::size_t>(latest->entry.count("part") - 1));
}

void Pupil::greet() {
  if (work_.name.empty() && work_.games.empty()) {
    // It is only to look at until the name is given.
    slot().start({work_.task.parts.front(), play::FreePlay{{.text = title_of(work_.task)}}});
    open_dialog(ClassDialog::name);
    return;
  }
  if (work_.name.empty()) {
    work_.name = work_.names().front();
    go_on();
  }
  read_work_for({Next::Step::show_dialog, std::to_underlying(ClassDialog::welcome_back)});
}

void Pupil::play_part(std::size_t part) {
  services_->dialogs.close_all();
  navigator_->show_play(navigator_->tab());
  part = std::min(part, work_.task.parts.size() - 1);
  const play::Assignment wanted{identity_, work_.label_for(part)};
  const play::Assignment* const shown = slot().game().assignment();
  if (shown != nullptr && shown->task == wanted.task && shown->label == wanted.label) return;
  if (const store::Item* const game = work_.latest(part)) {
    items_->perform({ui::UseItem::Use::open, game->id});
  } else {
    slot().start({work_.task.setup_for(part, work_.name), wanted});
  }
}

void Pupil::open_dialog(ClassDialog dialog) {
  const GamePresenter& presenter = navigator_->tab().play.presenter();
  if (dialog == ClassDialog::code) open_class_dialog(*services_, code_dialog(), dialog);
  if (dialog == ClassDialog::name) open_class_dialog(*services_, name_dialog(work_), dialog);
  if (dialog == ClassDialog::welcome_back) open_class_dialog(*services_, welcome_back_dialog(work_), dialog);
  if (dialog == ClassDialog::task) open_class_dialog(*services_, task_dialog(work_, presenter), dialog);
  if (dialog == ClassDialog::hand_in) open_class_dialog(*services_, hand_in_dialog(work_, presenter), dialog);
}

/// A browser lets a page copy only straight after a click, so the hand-in is written before its dialog opens.
void Pupil::prepare_hand_in() {
  hand_in_.clear();
  parts_written_ = 0;
  for (std::size_t part = 0; part < work_.task.parts.size(); ++part) {
    if (const store::Item* const best = work_.best(part)) {
      load_game(*services_, *work_.task.kind, best->entry, std::nullopt,
                [this](const play::Game& game) { add_to_hand_in(&game); });
    } else {
      services_->tasks.then([this] { add_to_hand_in(nullptr); });
    }
  }
}

void Pupil::add_to_hand_in(const play::Game* game) {
  const std::size_t part = parts_written_++;
  Recording recording = game != nullptr ? game->playback.recording()
                                        : new_recording(*work_.task.kind, work_.task.setup_for(part, work_.name));
  recording.label = work_.label_for(part);
  recording.label.effort = work_.effort_at(part);
  hand_in_ += write_recording(recording);
  if (parts_written_ == work_.task.parts.size()) open_dialog(ClassDialog::hand_in);
}

}  // namespace gridcade::app
