#include "app/classroom/handout.hpp"

#include "app/classroom/steps.hpp"
#include "classroom/links.hpp"
#include "classroom/task_code.hpp"
#include "classroom/task_file.hpp"
#include "formats/escapes.hpp"

namespace gridcade::app {
namespace {

/// A link with a code is far shorter than a packed file, so its QR code can be read from further away.
ui::Invitation invitation_to(const classroom::Task& task, std::span<const GameKind* const> kinds) {
  ui::Invitation invitation{.fragment = "task=",
                            .label = translate("The task's link as a QR code"),
                            .too_long = translate("This task is too large for a QR code. Send its link or its file.")};
  const std::optional<std::string> code = code_of(task, kinds);
  if (!code) {
    invitation.packed_text = write_task(task);
    return invitation;
  }
  invitation.code = classroom::spaced_code(*code);
  invitation.fragment += *code + (task.title.empty() ? "" : "&title=" + percent_encoded(task.title));
  return invitation;
}

std::string how_to_join(bool has_code, const std::string& site) {
  if (site.empty()) {
    return translate(has_code ? N_("Open Gridcade, choose Menu, Class and Join a task, and type the code.")
                              : N_("Save the task's file, and have the class open it in Gridcade."));
  }
  return has_code ? translate("Or open {0}, choose Menu, Class and Join a task, and type the code.", {site})
                  : translate("This task has no code to type. Scan it, or send its link or its file.");
}

}  // namespace

ui::Dialog handout_dialog(const classroom::Task& task, std::span<const GameKind* const> kinds,
                          const std::string& site) {
  ui::Invitation invitation = invitation_to(task, kinds);
  invitation.caption = how_to_join(!invitation.code.empty(), site);
  if (site.empty()) invitation.fragment.clear();
  ui::Dialog dialog{.heading = title_of(task),
                    .accent = view::palette::gold,
                    .class_parts = std::make_shared<ui::ClassParts>(ui::ClassParts{std::move(invitation)})};
  if (!site.empty()) dialog.buttons.push_back(step_button(translate("Copy link"), ClassStep::copy_task));
  dialog.buttons.push_back(step_button(translate("Save file"), ClassStep::save_task));
  if (is_puzzle(*task.kind, new_recording(*task.kind, task.parts.front()).timeline.start()))
    dialog.buttons.push_back(step_button(translate("Print"), ClassStep::print_puzzles, 1));
  dialog.buttons.push_back(ui::link_button(translate("Results"), show_class(ClassDialog::results)));
  dialog.buttons.push_back(ui::back_button(translate("Close")));
  return dialog;
}

void copy_task_link(const classroom::Task& task, std::span<const GameKind* const> kinds, Services& services) {
  const ui::Invitation invitation = invitation_to(task, kinds);
  copy_packed_link(invitation.fragment, invitation.packed_text, services);
}

}  // namespace gridcade::app
