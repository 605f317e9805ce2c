#include "app/classroom/work.hpp"

#include "app/classroom/steps.hpp"

namespace gridcade::app {
namespace {

bool is_attempt_at(const store::Entry& game, const std::string& name, std::size_t part) {
  return game.text("name") == name && std::cmp_equal(game.count("part"), part + 1);
}

std::string standing_at(const Work& work, std::size_t part, const GamePresenter& presenter) {
  const store::Item* const best = work.best(part);
  if (best == nullptr) return translate("not tried yet");
  const std::optional<std::int64_t> result = best->entry.number("result");
  return result ? presenter.describe_result(*result) : translate("not finished");
}

ui::Button next_pupil_button() { return ui::link_button(translate("Next pupil"), show_class(ClassDialog::name)); }

}  // namespace

std::vector<std::string> Work::names() const {
  std::vector<std::string> all;
  for (const store::Item& game : games) {
    if (std::string each = game.entry.text("name"); std::ranges::find(all, each) == all.end())
      all.push_back(std::move(each));
  }
  return all;
}

const store::Item* Work::latest(std::size_t part) const {
  const auto found =
      std::ranges::find_if(games, [&](const store::Item& game) { return is_attempt_at(game.entry, name, part); });
  return found == games.end() ? nullptr : &*found;
}

const store::Item* Work::best(std::size_t part) const {
  const auto worth = [](const store::Item& game) {
    return std::pair(game.entry.number("result"), game.entry.count("ticks"));
  };
  const store::Item* found = nullptr;
  for (const store::Item& game : games) {
    if (is_attempt_at(game.entry, name, part) && (found == nullptr || worth(game) > worth(*found))) found = &game;
  }
  return found;
}

Label Work::label_for(std::size_t part) const {
  return {name, title_of(task), static_cast<int>(part) + 1, static_cast<int>(task.parts.size())};
}

Label::Effort Work::effort_at(std::size_t part) const {
  Label::Effort sum;
  for (const store::Item& item : games) {
    const store::Entry& game = item.entry;
    if (is_attempt_at(game, name, part)) {
      sum = {sum.hints + game.count("hints"), sum.undos + game.count("undos"),
             sum.attempts + (game.count("ticks") > 0 ? 1 : 0)};
    }
  }
  return sum;
}

ui::Dialog code_dialog() {
  return {.heading = translate("Join a task"),
          .accent = view::palette::mint,
          .field = ui::Field{translate("The code from your teacher"), ""},
          .buttons = {step_button(translate("Join"), ClassStep::enter_code),
                      {translate("Open file"), ui::PageAction::choose_file},
                      ui::back_button(translate("Back"))}};
}

ui::Dialog name_dialog(const Work& work) {
  ui::Dialog dialog{.heading = title_of(work.task),
                    .accent = view::palette::mint,
                    .paragraphs = {translate("Your name stays on this device until you hand your game in.")},
                    .field = ui::Field{translate("Your name or nickname"), ""},
                    .buttons = {step_button(translate("Start"), ClassStep::enter_name)},
                    .on_close = ui::Then::stay};
  constexpr std::size_t most_names = 3;
  for (int index = 0; const std::string& name : work.names() | std::views::take(most_names))
    dialog.buttons.push_back(step_button(translate("I am {0}", {name}), ClassStep::choose_pupil, index++));
  dialog.buttons.push_back(step_button(translate("Leave"), ClassStep::leave_task));
  return dialog;
}

ui::Dialog welcome_back_dialog(const Work& work) {
  return {.heading = title_of(work.task),
          .accent = view::palette::mint,
          .paragraphs = {translate("This game was started by {0}.", {work.name})},
          .buttons = {ui::back_button(translate("That is me")),
                      ui::link_button(translate("I am someone else"), show_class(ClassDialog::name))}};
}

ui::Dialog task_dialog(const Work& work, const GamePresenter& presenter) {
  ui::Dialog dialog{.heading = title_of(work.task),
                    .accent = view::palette::mint,
                    .paragraphs = {work.name},
                    .buttons = {ui::back_button(translate("Go on")),
                                ui::link_button(translate("Hand in"), show_class(ClassDialog::hand_in)),
                                next_pupil_button(), step_button(translate("Leave"), ClassStep::leave_task)}};
  if (work.task.parts.size() == 1) dialog.paragraphs.push_back(standing_at(work, 0, presenter));
  for (std::size_t part = 0; work.task.parts.size() > 1 && part < work.task.parts.size(); ++part) {
    dialog.items.push_back(
        {step_button(translate("Puzzle {0}", {part + 1}), ClassStep::play_part, static_cast<int>(part)),
         {standing_at(work, part, presenter), view::palette::quiet}});
  }
  return dialog;
}

ui::Dialog hand_in_dialog(const Work& work, const GamePresenter& presenter) {
  const std::size_t parts = work.task.parts.size();
  std::size_t finished = 0;
  for (std::size_t part = 0; part < parts; ++part) {
    if (const store::Item* const best = work.best(part); best != nullptr && best->entry.has("result")) ++finished;
  }
  const std::string standing =
      parts == 1 ? standing_at(work, 0, presenter) : translate("{0} of {1} puzzles finished", {finished, parts});
  return {
      .heading = translate("Hand in"),
      .accent = finished == parts ? view::palette::mint : view::palette::orange,
      .paragraphs = {format("{} · {} · {}", {work.name, title_of(work.task), standing}),
                     translate("Send the link or the file to your teacher. It holds your name, your best attempt, and "
                               "the number of your hints, undos and attempts.")},
      .buttons = {step_button(translate("Copy link"), ClassStep::copy_hand_in),
                  step_button(translate("Save file"), ClassStep::save_hand_in), next_pupil_button(),
                  ui::back_button(translate("Close"))}};
}

}  // namespace gridcade::app
