// The dialogs that tell or ask one thing.
#pragma once

#include "ui/dialog.hpp"

namespace gridcade::app {

/// The errors of a file that was refused, or else the warnings of one that was opened.
ui::Dialog file_dialog(std::string name, const Diagnostics& diagnostics, bool can_be_mended);
ui::Dialog link_dialog(std::vector<std::string> complaints);
ui::Dialog progress_dialog(float progress);

ui::Dialog key_question(const input::Control& control);
ui::Dialog overlay_question();
/// `save` finds the name in `DialogStack::typed`.
ui::Dialog name_question(std::string name, ui::Action save, ui::Then then);
/// With no item, it asks about everything.
ui::Dialog erase_question(std::optional<store::ItemId> item);

}  // namespace gridcade::app
