#include "lesson/lesson.hpp"

#include "catalog/address.hpp"
#include "classroom/stored_tasks.hpp"
#include "classroom/task_code.hpp"
#include "classroom/task_file.hpp"
#include "formats/escapes.hpp"
#include "replay/heading.hpp"
#include "replay/names.hpp"
#include "store/export_file.hpp"

namespace gridcade::lesson {
namespace {

/// A chat may have put a sentence's punctuation after the link.
std::string_view without_punctuation(std::string_view value) {
  return value.substr(0, value.find_first_of(" \t\r\n.,;:!?)]>\"'&"));
}

}  // namespace

Lesson::Lesson(Page page, const screens::Navigator& navigator, Inbox& inbox, Outbox& outbox, Locale& locale,
               Coding& coding)
    : page_(page),
      navigator_(&navigator),
      inbox_(&inbox),
      coding_(&coding),
      pupil_(page, navigator, inbox, outbox, coding),
      results_(page, navigator, inbox, outbox, locale, coding),
      setter_(page, navigator, outbox, pupil_, results_, coding) {}

Flow<Then> Lesson::show_home(std::string language) {
  return run_menu(page_, [this, language = std::move(language)] { return make_home(language); });
}

Flow<Menu> Lesson::make_home(std::string language) {
  Menu menu{{.heading = translate("Class"), .buttons = {{translate("Close")}}}};
  const auto add = [&](std::string title, std::string note, view::Emblem emblem, Action action) {
    menu.add_item(std::move(title), std::move(action), {std::move(note), view::palette::quiet}, picture_of(emblem));
  };
  const ui::Dialog guide{.heading = translate("Guide for teachers"),
                         .class_parts = std::make_shared<ui::ClassParts>(ui::ClassParts{.guide = std::move(language)}),
                         .buttons = {{translate("Close")}}};
  add(translate("Join a task"), translate("Type the code from your teacher."),
      {{"M3 12h12M11 7l5 5-5 5M15 3h6v18h-6"}, view::palette::mint}, [this] { return pupil_.ask_for_code(); });
  add(translate("Set a task"), translate("Give a class sums, puzzles or a maze."),
      {{"M12 4v16M4 12h16"}, view::palette::gold}, [this] { return setter_.show(); });
  add(translate("Results"), translate("Collect the work, and see who needs help with what."),
      {{"M5 20v-7M12 20V4M19 20V9"}, view::palette::cyan}, [this] { return results_.show(); });
  add(guide.heading, translate("A whole lesson on one page."),
      {{"M6 3h12v18H6zM10 8h4M10 12h4"}, view::palette::orchid},
      Action([this, guide] { return page_.show(guide); }).staying());

  if (!(co_await page_.read(classroom::list_joined_tasks)).empty()) {
    add(translate("Your tasks"), translate("Go on with a task that was joined here."),
        {view::icon::list, view::palette::mint}, [this] { return pupil_.show_joined_tasks(); });
  }
  co_return menu;
}

bool Lesson::wants(std::string_view text, Source source) const {
  if (store::is_export(text)) return false;
  if (classroom::is_task(text) || results_.is_shown()) return true;
  // A link to one game opens as any replay does, so that a pupil can check it.
  const Label label = label_in(text);
  return label.parts > 1 || (label.effort && source == Source::file);
}

std::optional<std::string> Lesson::follow_link(std::string_view code, std::string_view escaped_title, Source source) {
  const std::string title = clean_name(percent_decoded(without_punctuation(escaped_title))).value_or("");
  if (std::optional<classroom::ExerciseTask> exercises = classroom::read_exercise_code(without_punctuation(code))) {
    exercises->title = title;
    coding_->join(*exercises);
    return std::nullopt;
  }
  auto task = classroom::read_code(without_punctuation(code), navigator_->kinds());
  if (!task) return task.error();
  task->title = title;
  take_task(*task, source);
  return std::nullopt;
}

void Lesson::take_task(const classroom::Task& task, Source source) {
  const bool is_in_address = source == Source::address;
  if (!is_in_address && results_.is_shown()) {
    page_.start(results_.add_task(task));
  } else {
    page_.start(
        pupil_.join(task, is_in_address && inbox_->was_reloaded() ? Pupil::Arrival::reload : Pupil::Arrival::fresh));
  }
}

Diagnostics Lesson::open_task_file(const Reading<std::string>& text, Source source) {
  const Reading<classroom::Task> task =
      text ? classroom::read_task(text->value, navigator_->kinds()) : std::unexpected(text.error());
  if (task) take_task(task->value, source);
  return diagnostics_of(task);
}

Flow<Diagnostics> Lesson::open(BroughtFile file, Source source, FileBatch* rest) {
  const std::string_view text = file.text ? std::string_view(file.text->value) : "";
  // Among many files, a task is only one that is not a hand-in.
  const bool is_alone = rest == nullptr || rest->files_left() == 0;
  if (is_alone && classroom::is_task(text)) co_return open_task_file(file.text, source);

  // An e-mail with a hand-in may well quote the task's link.
  const bool may_lead_to_task = is_alone && !is_recording(text) && classroom::find_links(text, "replay", 1).empty();
  std::vector<classroom::FoundLink> links = classroom::find_links(may_lead_to_task ? text : "", "task", 1);
  if (links.empty()) co_return co_await results_.take(std::move(file), rest);

  const std::string payload = links.front().payloads.front();
  if (payload.size() > longest_task_code)
    co_return open_task_file(co_await unpack_link(page_, inbox_, std::move(links.front())), Source::pasted_link);
  constexpr std::string_view key = "&title=";
  const std::size_t title = text.find(key);
  const std::optional<std::string> complaint =
      follow_link(payload, title == std::string_view::npos ? "" : text.substr(title + key.size()), Source::pasted_link);
  co_return complaint ? refusal_of_file(*complaint).error() : Diagnostics();
}

}  // namespace gridcade::lesson
