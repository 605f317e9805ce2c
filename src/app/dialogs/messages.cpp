#include "app/dialogs/messages.hpp"

#include "app/dialogs/choices.hpp"
namespace gridcade::app {

ui::Dialog file_dialog(std::string name, const Diagnostics& diagnostics, bool can_be_mended) {
  const bool is_refused = !diagnostics.errors.empty();
  ui::Dialog dialog{.heading = translate(is_refused ? N_("NOT OPENED") : N_("OPENED, WITH NOTES")),
                    .accent = is_refused ? view::palette::coral : view::palette::orange,
                    .paragraphs = {std::move(name)},
                    .diagnostics = is_refused ? diagnostics.errors : diagnostics.warnings,
                    .buttons = {ui::back_button(translate(is_refused ? N_("Close") : N_("Go on")))}};
  if (can_be_mended) dialog.buttons.push_back({translate("Mend in the editor"), ui::PageAction::mend_refused_map});
  return dialog;
}

ui::Dialog link_dialog(std::vector<std::string> complaints) {
  return {.heading = translate("CHECK THE LINK"),
          .accent = view::palette::orange,
          .paragraphs = std::move(complaints),
          .buttons = {ui::back_button(translate("Play anyway"))}};
}

ui::Dialog progress_dialog(float progress) {
  return {.heading = translate("WORKING"),
          .paragraphs = {translate("Done so far: {0}%", {static_cast<int>(progress * 100)})},
          .buttons = {ui::back_button(translate("Cancel"))}};
}

ui::Dialog key_question(const input::Control& control) {
  return {.heading = translate("PRESS A KEY"),
          .paragraphs = {translate(control.label), translate("Press a key, or a button of a gamepad.")},
          .buttons = {ui::back_button(translate("Cancel"))}};
}

ui::Dialog name_question(std::string name, ui::Action save, ui::Then then) {
  return {.heading = translate("NAME THE MAP"),
          .field = ui::Field{translate("Name"), std::move(name)},
          .buttons = {{translate("Save"), save, then}, ui::back_button(translate("Cancel"))}};
}

ui::Dialog overlay_question() {
  return {.heading = translate("SHOW WHAT GHOSTS SEE?"),
          .accent = view::palette::orange,
          .paragraphs = {translate("That makes this game practice, so it will set no record.")},
          .buttons = {ui::back_button(translate("Cancel")), {translate("Show it"), ui::Navigation::show_overlay}}};
}

ui::Dialog erase_question(std::optional<store::ItemId> item) {
  if (item) {
    return {.heading = translate("DELETE IT?"),
            .accent = view::palette::coral,
            .paragraphs = {translate("It will be gone for good.")},
            .buttons = {ui::back_button(translate("Keep it")),
                        {translate("Delete"), ui::UseItem{ui::UseItem::Use::erase, *item}, ui::Then::go_back}}};
  }
  return {.heading = translate("ERASE EVERYTHING?"),
          .accent = view::palette::coral,
          .paragraphs = {translate(
              "All results, games and maps that this browser has stored for Gridcade will be gone for good.")},
          .buttons = {ui::back_button(translate("Keep them")), {translate("Erase all"), ui::PageAction::erase_all}}};
}

}  // namespace gridcade::app
