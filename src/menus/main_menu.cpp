#include "menus/main_menu.hpp"

#include "formats/limits.hpp"
#include "menus/mode_picker.hpp"

namespace gridcade::menus {
namespace {

using screens::MenuItem;

constexpr auto first_items =
    std::to_array<MenuItem>({{N_("Take over"), N_("Play on from here, as practice"), &input::control::take_over},
                             {N_("Race"), N_("Against this replay"), &input::control::race},
                             {N_("New game"), N_("With this replay's map and options"), &input::control::new_game},
                             {N_("Close the replay"), N_("Back to your game"), &input::control::leave_replay},
                             {N_("Modes"), N_("Choose what to play"), &input::control::modes},
                             {N_("Today"), N_("Daily games and your streak"), &input::control::today},
                             {N_("Class"), N_("Join a task, set one, or see the results"), &input::control::classroom},
                             {N_("Hand in"), N_("Give your game to the teacher"), &input::control::hand_in},
                             {N_("Last game"), N_("Go on with the one that you left"), &input::control::last_game}});
/// The game's own come before these.
constexpr auto game_items =
    std::to_array<MenuItem>({{N_("Editor"), N_("Draw a map of your own"), &input::control::editor},
                             {N_("Practice"), N_("Slow motion, no deaths, ghosts' plans"), &input::control::practice},
                             {N_("Ghosts"), N_("Who they are, and how they hunt"), &input::control::ghosts},
                             {N_("Replay"), N_("Watch this game, or take it over"), &input::control::watch},
                             {N_("Share"), N_("As a link or a file"), &input::control::share}});
constexpr auto editor_items = std::to_array<MenuItem>(
    {{N_("Test"), N_("Play it, and come back"), &input::control::test},
     {N_("Save"), N_("To your list of maps"), &input::control::keep_draft},
     {N_("Download"), N_("As a text file"), &input::control::save_file},
     {N_("Copy link"), N_("The link holds the whole map"), &input::control::copy_link},
     {N_("Mirror"), N_("Copy the left half to the right"), &input::control::mirror},
     {N_("Generate"), N_("Start from a new map of this size"), &input::control::generate},
     {N_("Clear"), N_("Start from nothing"), &input::control::clear},
     {N_("Copy the game's map"), N_("Start from the one being played"), &input::control::edit_map}});
constexpr auto page_items = std::to_array<MenuItem>(
    {{N_("Your games"), N_("Suspended games, results, maps and drafts"), &input::control::stored_games},
     {N_("Open file"), N_("A map, a tile list or a replay"), &input::control::open_file},
     {N_("Settings"), N_("Language, sound, colours and keys"), &input::control::settings},
     {N_("Help"), N_("How to play, and all keys"), &input::control::help},
     {N_("Full screen"), N_("On or off"), &input::control::full_screen}});

void add_items(std::span<const MenuItem> items, const screens::Shortcuts& shortcuts, Menu& menu) {
  for (const MenuItem& item : items) {
    if (const Action* const action = shortcuts.action_of(*item.control))
      menu.add_item(translate(item.title), *action, {translate(item.note), view::palette::quiet});
  }
}

Menu editor_menu(screens::GameTab& tab, const screens::Shortcuts& shortcuts) {
  editor::Draft& draft = tab.editor()->slot().draft();
  const GridSize size = draft.symbols().size();
  const auto resizing = [&](GridSize wanted) { return Action([&draft, wanted] { draft.resize(wanted); }).staying(); };
  Menu menu{{.heading = translate("EDITOR"), .buttons = {{translate("Close")}}}};
  menu.dialog.choices = {menu.stepper(translate("Rows"), size.rows, 1, limits::map_side,
                                      [&](int rows) { return resizing({rows, size.cols}); }),
                         menu.stepper(translate("Columns"), size.cols, 1, limits::map_side,
                                      [&](int cols) { return resizing({size.rows, cols}); })};
  add_items(editor_items, shortcuts, menu);
  add_items(page_items, shortcuts, menu);
  menu.add_button(translate("Leave the editor"), [&tab] { tab.show_play(); });
  return menu;
}

}  // namespace

Menu main_menu(const screens::Navigator& navigator, const screens::Shortcuts& shortcuts,
               const Preferences& preferences) {
  screens::GameTab& tab = navigator.shown_tab();
  if (tab.is_editing()) return editor_menu(tab, shortcuts);

  Menu menu{{.heading = translate("MENU"), .buttons = {{translate("Close")}}}};
  menu.dialog.choices = {game_row(navigator, Then::close, menu)};
  for (const std::span<const MenuItem> items :
       {std::span<const MenuItem>(first_items), tab.definition().menu, {game_items}, {page_items}})
    add_items(items, shortcuts, menu);
  if (const Action* const restart = shortcuts.action_of(input::control::restart))
    menu.add_button(translate("Restart"), *restart);
  menu.add_button(preferences[setting::muted] != 0 ? translate("Sound on") : translate("Sound off"),
                  shortcuts.action_of(input::control::mute)->staying());
  return menu;
}

}  // namespace gridcade::menus
