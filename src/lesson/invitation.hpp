// A task as the class gets it: a link, a QR code and a code to type.
#pragma once

#include "classroom/task.hpp"
#include "flow/outbox.hpp"
#include "screens/navigator.hpp"

namespace gridcade::lesson {

/// With the button that copies its link. A task with no code comes as its packed file.
Menu invitation_menu(Page page, Outbox& outbox, const std::string& title, const std::optional<std::string>& code,
                     std::string file = "");
/// The task must outlive it. It has no button yet that closes it.
Menu invitation_menu(Page page, Outbox& outbox, const screens::Navigator& navigator, const classroom::Task& task,
                     const std::string& class_name);

/// Nothing unless it is a task of puzzles, in a game that can print them.
std::optional<Action> printing_of(Page page, Outbox& outbox, const screens::GameDefinition& game,
                                  const classroom::Task& task);

}  // namespace gridcade::lesson
