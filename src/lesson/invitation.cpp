#include "lesson/invitation.hpp"

#include "classroom/stored_tasks.hpp"
#include "classroom/task_code.hpp"
#include "classroom/task_file.hpp"
#include "formats/escapes.hpp"
#include "replay/names.hpp"

namespace gridcade::lesson {
namespace {

std::string how_to_join(bool has_code, const std::string& site) {
  if (site.empty()) {
    return translate(has_code ? N_("Open Gridcade, choose Menu, Class and Join a task, and type the code.")
                              : N_("Save the task's file, and have the class open it in Gridcade."));
  }
  return has_code ? translate("Or open {0}, choose Menu, Class and Join a task, and type the code.", {site})
                  : translate("This task has no code to type. Scan it, or send its link or its file.");
}

}  // namespace

std::optional<Action> printing_of(Page page, Outbox& outbox, const screens::GameDefinition& game,
                                  const classroom::Task& task) {
  const auto subject =
      std::ranges::find_if(game.task_subjects, [](const screens::TaskSubject& each) { return each.print != nullptr; });
  if (subject == game.task_subjects.end() ||
      !is_puzzle(*task.kind, new_recording(*task.kind, task.parts.front()).timeline.start()))
    return std::nullopt;
  return Action([page, &outbox, print = subject->print, task] { return print(page, &outbox, task); }).staying();
}

Menu invitation_menu(Page page, Outbox& outbox, const std::string& title, const std::optional<std::string>& code,
                     std::string file) {
  const std::string site = outbox.site();
  // A link with a code is far shorter than a packed file, so its QR code can be read from further away.
  const Link link = code ? Link{format("task={}{}{}", {*code, title.empty() ? "" : "&title=", percent_encoded(title)})}
                         : Link{"task=", std::move(file)};
  const ui::Invitation invitation{
      .fragment = site.empty() ? "" : link.fragment,
      .packed_text = link.text,
      .label = translate("The task's link as a QR code"),
      .too_long = translate("This task is too large for a QR code. Send its link or its file."),
      .code = classroom::spaced_code(code.value_or("")),
      .caption = how_to_join(code.has_value(), site)};
  Menu menu{{.heading = title,
             .accent = view::palette::gold,
             .class_parts = std::make_shared<ui::ClassParts>(ui::ClassParts{invitation})}};
  if (!site.empty())
    menu.add_button(translate("Copy link"), Action([page, &outbox, link] { copy_link(page, outbox, link); }).staying());
  return menu;
}

Menu invitation_menu(Page page, Outbox& outbox, const screens::Navigator& navigator, const classroom::Task& task,
                     const std::string& class_name) {
  Menu menu = invitation_menu(page, outbox, task.title, code_of(task, navigator.kinds()), write_task(task));
  menu.dialog.heading = title_of(task);
  const Action save = [&outbox, &task, class_name] {
    classroom::Task with_class = task;
    with_class.class_name = class_name;
    outbox.download(file_named_after(title_of(task), ".txt"), write_task(with_class));
  };
  menu.add_button(translate("Save file"), save.staying());
  const Action print_code = Action([&outbox] { outbox.print("[]"); }).staying();
  menu.add_button(translate("Print"),
                  printing_of(page, outbox, navigator.tab_of(*task.kind).definition(), task).value_or(print_code));
  return menu;
}

}  // namespace gridcade::lesson
