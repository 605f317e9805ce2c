#include "app/classroom/lesson.hpp"

#include "app/classroom/handout.hpp"
#include "app/classroom/sheets.hpp"
#include "app/classroom/steps.hpp"
#include "app/classroom/stored_tasks.hpp"
#include "app/dialogs/messages.hpp"
#include "app/link_unpacker.hpp"
#include "classroom/task_code.hpp"
#include "classroom/task_file.hpp"
#include "formats/escapes.hpp"

namespace gridcade::app {
namespace {

constexpr auto class_offers = std::to_array<ModeOffer>({{N_("Join a task"),
                                                         N_("Type the code from your teacher."),
                                                         {"M3 12h12M11 7l5 5-5 5M15 3h6v18h-6", view::palette::mint},
                                                         show_class(ClassDialog::code)},
                                                        {N_("Set a task"),
                                                         N_("Give a class a deal, puzzles or a maze."),
                                                         {"M12 4v16M4 12h16", view::palette::gold},
                                                         show_class(ClassDialog::setter)},
                                                        {N_("Results"),
                                                         N_("Verify what the class has handed in."),
                                                         {"M5 20v-7M12 20V4M19 20V9", view::palette::cyan},
                                                         show_class(ClassDialog::results)},
                                                        {N_("Guide for teachers"),
                                                         N_("A whole lesson on one page."),
                                                         {"M6 3h12v18H6zM10 8h4M10 12h4", view::palette::orchid},
                                                         show_class(ClassDialog::guide)}});

/// A chat may have put a sentence's punctuation after the link.
std::string_view without_punctuation(std::string_view value) {
  return value.substr(0, value.find_first_of(" \t\r\n.,;:!?)]>\"'&"));
}

}  // namespace

Lesson::Lesson(Navigator& navigator, StoredItems& items, Preferences& preferences, Services& services)
    : navigator_(&navigator),
      preferences_(&preferences),
      services_(&services),
      setter_(services),
      pupil_(navigator, items, services),
      results_(navigator, solutions_, services),
      intake_(navigator, results_, solutions_, services) {}

void Lesson::show(ClassDialog dialog) {
  navigator_->screen().interrupt();
  switch (dialog) {
    using enum ClassDialog;
    case home:
      read_then(
          *services_, [this](store::Transaction& transaction) { set_tasks_ = list_set_tasks(transaction); },
          [this] { show_home(); });
      break;
    case guide:
      show_guide();
      break;
    case setter:
      setter_.show();
      break;
    case title:
      setter_.ask_for_title();
      break;
    case handout:
      open_class_dialog(*services_, handout_dialog(handed_out_, navigator_->kinds(), services_->host->site()), handout);
      break;
    case code:
    case name:
    case welcome_back:
    case task:
    case hand_in:
      pupil_.show(dialog);
      break;
    case results:
    case parts:
    case erase_results:
      results_.show(dialog);
      break;
  }
}

void Lesson::perform(ui::ClassAction action) {
  switch (action.step) {
    using enum ClassStep;
    case choose_subject:
    case choose_chapter:
    case toggle_map:
    case set_option:
    case set_seed:
    case set_own_deals:
      setter_.change(action);
      break;
    case try_task:
      pupil_.start_as(setter_.task(), translate("Teacher"));
      break;
    case print_puzzles:
      print_sheets(action.index == 0 ? setter_.task() : handed_out_, *services_);
      break;
    case hand_out:
      hand_out_as_titled();
      break;
    case hand_out_again:
      if (const auto task = stored_task(set_tasks_[static_cast<std::size_t>(action.index)], navigator_->kinds())) {
        handed_out_ = *task;
        show(ClassDialog::handout);
      }
      break;
    case copy_task:
      copy_task_link(handed_out_, navigator_->kinds(), *services_);
      break;
    case save_task:
      services_->host->download(file_named_after(title_of(handed_out_), ".txt"), write_task(handed_out_));
      break;
    case enter_code:
    case enter_name:
    case choose_pupil:
    case play_part:
    case leave_task:
    case copy_hand_in:
    case save_hand_in:
      pupil_.perform(action);
      break;
    case expect_task:
    case hide_names:
    case sort_by:
    case turn_page:
    case show_row:
    case show_part:
    case save_table:
    case erase_results:
      results_.perform(action);
      break;
  }
}

void Lesson::show_home() {
  ui::Dialog dialog{.heading = translate("Class"), .buttons = {ui::back_button(translate("Close"))}};
  for (const ModeOffer& offer : class_offers) {
    dialog.items.push_back({ui::link_button(translate(offer.title), offer.action),
                            {translate(offer.sentence), view::palette::quiet},
                            picture_of(offer.emblem)});
  }
  for (int index = 0; const store::Entry& task : set_tasks_) {
    dialog.items.push_back({step_button(task.text("title"), ClassStep::hand_out_again, index++),
                            {translate("Show its link and code again."), view::palette::quiet},
                            ui::picture_of({"M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 17h0", view::palette::quiet})});
  }
  open_class_dialog(*services_, std::move(dialog), ClassDialog::home);
}

void Lesson::show_guide() {
  open_class_dialog(*services_,
                    {.heading = translate("Guide for teachers"),
                     .class_parts = std::make_shared<ui::ClassParts>(ui::ClassParts{.guide = preferences_->language()}),
                     .buttons = {ui::back_button(translate("Close"))}},
                    ClassDialog::guide);
}

void Lesson::hand_out_as_titled() {
  const auto title = clean_name(services_->dialogs.typed());
  if (!title) {
    services_->toasts.show(title.error());
    return;
  }
  handed_out_ = setter_.finish(*title);
  results_.expect(handed_out_);
  services_->dialogs.close_all();
  show(ClassDialog::handout);
}

void Lesson::follow_link(std::string_view code, std::string_view escaped_title) {
  auto task = classroom::read_code(without_punctuation(code), navigator_->kinds());
  if (!task) {
    services_->dialogs.open(link_dialog({task.error()}));
    return;
  }
  task->title = clean_name(percent_decoded(without_punctuation(escaped_title))).value_or("");
  take_task(*task, services_->host->address().contains(code));
}

void Lesson::take_task(const classroom::Task& task, bool is_in_address) {
  if (!is_in_address && services_->dialogs.is_open(show_class(ClassDialog::results))) {
    results_.expect(task);
    results_.show(ClassDialog::results);
  } else {
    pupil_.join(task, is_in_address && services_->host->was_reloaded() ? Pupil::Visit::reload : Pupil::Visit::fresh);
  }
}

void Lesson::open_task_file(const classroom::Text& text, bool is_in_address, Diagnostics& outcome) {
  const Reading<classroom::Task> task =
      text ? classroom::read_task(text->value, navigator_->kinds()) : std::unexpected(text.error());
  outcome = diagnostics_of(task);
  if (task) take_task(task->value, is_in_address);
}

void Lesson::open_task_link(classroom::FoundLink link, std::string_view text, Diagnostics& outcome) {
  if (link.payloads.front().size() > longest_task_code) {
    unpack_link(
        *services_, std::make_shared<classroom::LinkUnpacking>(std::move(link)),
        [this, &outcome](const classroom::Text& file) { open_task_file(file, /*is_in_address=*/false, outcome); });
    return;
  }
  constexpr std::string_view key = "&title=";
  const std::size_t title = text.find(key);
  follow_link(link.payloads.front(), title == std::string_view::npos ? "" : text.substr(title + key.size()));
}

void Lesson::open(BroughtFile file, Diagnostics& outcome) {
  navigator_->screen().interrupt();
  const std::string_view text = file.text ? std::string_view(file.text->value) : "";
  // Among many files, a task is only one that is not a hand-in.
  const bool is_alone = file.files_left == 0 && !intake_.is_gathering();
  if (is_alone && classroom::is_task(text)) {
    open_task_file(file.text, file.is_link, outcome);
    return;
  }
  // An e-mail with a hand-in may well quote the task's link.
  const bool may_lead_to_task = is_alone && !is_recording(text) && classroom::find_links(text, "replay", 1).empty();
  std::vector<classroom::FoundLink> links = classroom::find_links(may_lead_to_task ? text : "", "task", 1);
  links.empty() ? intake_.take(std::move(file), outcome) : open_task_link(std::move(links.front()), text, outcome);
}

}  // namespace gridcade::app
