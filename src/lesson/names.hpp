// The dialogs that ask for a name, a class or its pupils, or for a yes.
#pragma once

#include "classroom/gradebook.hpp"
#include "flow/action.hpp"

namespace gridcade::lesson {

/// It asks again until the dialog's field holds a name or a title. Nothing if the dialog is closed.
Flow<std::optional<std::string>> ask_for_name(Page page, ui::Dialog dialog, std::string button);

Flow<bool> confirm_deletion(Page page, std::string what);
Flow<bool> ask_if_same_pupil(Page page, const std::string& name);

/// Asks for its name and its pupils, and stores it. Returns its id, which is empty if no name was given.
Flow<std::string> make_class(Page page);
Flow<> edit_pupils(Page page, classroom::SchoolClass school_class);

}  // namespace gridcade::lesson
