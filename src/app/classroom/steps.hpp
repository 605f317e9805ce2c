// What the classroom's parts all use to make buttons, open dialogs and ask the database.
#pragma once

#include "app/services.hpp"

namespace gridcade::app {

using ui::ClassDialog;
using ui::ClassStep;

/// The dialog stays open, and the step's owner makes it again or closes it.
inline ui::Button step_button(std::string text, ClassStep step, int index = 0) {
  return ui::link_button(std::move(text), ui::ClassAction{step, index});
}

/// A row of buttons, each of which asks for the step with its own index.
ui::Choice step_choice(Phrase label, std::vector<std::string> names, int chosen, ClassStep step);

inline void open_class_dialog(Services& services, ui::Dialog dialog, ClassDialog which) {
  services.dialogs.open(std::move(dialog), show_class(which));
}

/// As `Tasks::query`, for a body that leaves its answer in a member.
void read_then(Services& services, store::Transaction::Body body, Tasks::Callback then);

/// As `Host::share_lines`, unless the text is past a link's limit.
void copy_packed_link(const std::string& fragment, const std::string& text, Services& services);

/// With the signs left out that some system allows in no file's name.
std::string file_named_after(std::string_view users_text, std::string_view ending);

}  // namespace gridcade::app
