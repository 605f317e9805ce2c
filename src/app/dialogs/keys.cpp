#include "app/dialogs/keys.hpp"

#include "app/dialogs/choices.hpp"

namespace gridcade::app {

ui::Dialog help_dialog(Navigator& navigator, const input::Bindings& bindings, input::Device device) {
  Shortcuts shortcuts;
  navigator.screen().add_shortcuts(shortcuts, navigator.tabs().size());
  const input::Keymap keymap{&bindings, shortcuts.controls(), device};
  ui::Dialog help{.heading = translate("HOW TO PLAY"),
                  .paragraphs = {translate(navigator.screen().instructions())},
                  .buttons = {ui::back_button(translate("Got it")),
                              ui::link_button(translate("Controls"), ui::Show{ui::DialogKind::controls})}};
  if (device == input::Device::pointer) {
    help.paragraphs.push_back(translate(navigator.screen().touch_help()));
    return help;
  }
  for (const input::Control* control : shortcuts.controls()) {
    ui::KeyRow row{keymap.labels(*control), translate(control->label)};
    if (!row.keys.empty()) help.keys.push_back(std::move(row));
  }
  return help;
}

ui::Dialog controls_dialog(Navigator& navigator, const input::Bindings& bindings, int set) {
  const GameDefinition& game = navigator.tab().play.definition();
  std::vector<std::string> names{translate(game.kind->title), translate("Replay"), translate("Dialogs")};
  std::vector<Shortcuts> sets(names.size());
  sets[0].add_for_play(game, navigator.tabs().size());
  sets[1].add_for_replay(game, navigator.tabs().size());
  sets[2].add_for_modal_dialog();
  if (game.editor != nullptr) {
    names.push_back(translate("Editor"));
    sets.emplace_back().add_for_editor(game);
  }
  if (!game.question_shortcuts.empty()) {
    names.push_back(translate("Answers"));
    sets.emplace_back().add(game.question_shortcuts);
  }
  set = std::min(set, static_cast<int>(sets.size()) - 1);

  ui::Dialog dialog{.heading = translate("CONTROLS"),
                    .choices = {choice_among(N_("Keys for"), std::move(names), set,
                                             [](int index) { return ui::Show{ui::DialogKind::controls, index}; })},
                    .buttons = {ui::back_button(translate("Back")),
                                {translate("Usual keys"), ui::SettingAction::reset_keys, ui::Then::stay}}};
  const input::ActiveControls active = sets[static_cast<std::size_t>(set)].controls();
  for (const input::Control* control : active) {
    std::string keys;
    for (const std::string& key : input::Keymap{&bindings, active}.labels(*control))
      keys += (keys.empty() ? "" : "  ") + key;
    const std::string pad = input::Keymap{&bindings, active, input::Device::gamepad}.label(*control);
    ui::Note note{keys.empty() ? translate("No key") : keys, keys.empty() ? view::palette::quiet : view::palette::gold};
    if (!pad.empty()) note.text += " · " + translate("Gamepad: {0}", {pad});
    dialog.items.push_back({ui::link_button(translate(control->label), ui::AskForKey{control}), std::move(note)});
  }
  return dialog;
}

}  // namespace gridcade::app
