#include "menus/settings.hpp"

namespace gridcade::menus {
namespace {

Flow<Then> choose_key(Page page, Preferences* preferences, const input::Control* control,
                      std::vector<const input::Control*> active) {
  const std::optional<input::Button> key = co_await page.ask_for_key(
      {.heading = translate("PRESS A KEY"),
       .paragraphs = {translate(control->label), translate("Press a key, or a button of a gamepad.")},
       .buttons = {{translate("Cancel")}}});
  if (!key) co_return Then::stay;
  const std::optional<input::Match> before = preferences->bindings().match(*key, active);
  preferences->bind(*control, *key);
  if (before && before->control != control && !before->control->label.empty())
    page.tell(translate("{0} no longer works for: {1}.", {shown_label(*key), translate(before->control->label)}));
  co_return Then::stay;
}

ui::Note note_on_keys(const input::Bindings& bindings, input::ActiveControls active, const input::Control& control) {
  std::string keys;
  for (const std::string& key : input::Keymap{&bindings, active}.labels(control)) add_to_list(keys, key, "  ");
  ui::Note note{keys.empty() ? translate("No key") : keys, keys.empty() ? view::palette::quiet : view::palette::gold};
  const std::vector<input::Button> pad = bindings.buttons_of(control, input::Device::gamepad, active);
  if (!pad.empty()) note.text += " · " + translate("Gamepad: {0}", {shown_label(pad.front())});
  return note;
}

Flow<Then> show_controls(Page page, Preferences* preferences, std::function<std::vector<KeySet>()> sets) {
  std::size_t shown = 0;
  co_return co_await run_menu(page, [&] {
    const std::vector<KeySet> all = sets();
    Menu menu{{.heading = translate("CONTROLS"), .buttons = {{translate("Back")}}}};
    menu.add_button(translate("Usual keys"), Action([preferences] { preferences->reset_keys(); }).staying());
    add_choice(menu, translate("Keys for"), shown, all, &KeySet::title);

    const std::vector<const input::Control*>& active = all[shown].controls;
    for (const input::Control* control : active) {
      if (control->label.empty()) continue;
      menu.add_item(
          translate(control->label), [=] { return choose_key(page, preferences, control, active); },
          note_on_keys(preferences->bindings(), active, *control));
    }
    return menu;
  });
}

}  // namespace

ui::Choice setting_row(Preferences& preferences, const Option& option, Menu& menu) {
  return menu.choice_of(option, preferences[option],
                        [&](int value) { return Action([&, value] { preferences.set(option, value); }).staying(); });
}

Flow<Then> show_settings(Page page, Preferences* preferences, System* system,
                         std::function<std::vector<KeySet>()> sets) {
  return run_menu(page, [=, sets = std::move(sets)] {
    Menu menu{{.heading = translate("SETTINGS"), .buttons = {{translate("Close")}}}};
    if ((*preferences)[setting::muted] != 0)
      menu.dialog.paragraphs = {translate("The sound is off. Choose a volume to turn it on.")};
    menu.add_button(translate("Controls"), [=] { return show_controls(page, preferences, sets); });
    if (system->system_preferences().has_full_screen)
      menu.add_button(translate("Full screen"), Action([system] { system->toggle_full_screen(); }).staying());
    for (const Option* option : setting::all()) {
      if (!option->label.empty()) menu.dialog.choices.push_back(setting_row(*preferences, *option, menu));
    }
    return menu;
  });
}

}  // namespace gridcade::menus
