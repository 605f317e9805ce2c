#include "menus/main_menu.hpp"

#include "formats/limits.hpp"

namespace gridcade::menus {
namespace {

using screens::MenuItem;

/// Enter presses the first item that is offered, so that must not cost the player their game or its record.
constexpr auto game_items = std::to_array<MenuItem>(
    {{N_("Replay"), N_("Watch this game, or share it"), view::icon::film, &input::control::watch},
     {N_("Practice"), N_("Hints, and other aids"), view::icon::target, &input::control::practice},
     {N_("Your games"), N_("Games, records, maps and drafts"), view::icon::archive, &input::control::stored_games},
     {N_("Restart"), N_("From the beginning"), view::icon::restart, &input::control::restart},
     {N_("Class"), N_("Join a task, or set one"), view::icon::school, &input::control::classroom},
     {N_("Code"), N_("Write a program that plays"), {"M9 7l-5 5 5 5M15 7l5 5-5 5"}, &input::control::code}});
constexpr auto editor_items = std::to_array<MenuItem>(
    {{N_("Save"), N_("To your list of maps"), view::icon::save, &input::control::keep_draft},
     {N_("Share"), N_("As a link or a file"), view::icon::share, &input::control::share},
     {N_("Mirror"), N_("Copy the left half to the right"), view::icon::mirror, &input::control::mirror},
     {N_("Generate"), N_("Start from a new map of this size"), view::icon::dice, &input::control::generate},
     {N_("Clear"), N_("Start from nothing"), view::icon::cross, &input::control::clear},
     {N_("Copy the game's map"), N_("Start from the one being played"), view::icon::copy, &input::control::edit_map}});
constexpr auto page_items = std::to_array<MenuItem>(
    {{N_("Settings"), N_("Language, sound, colours and keys"), view::icon::sliders, &input::control::settings},
     {N_("Help"), N_("How to play, and all keys"), view::icon::question, &input::control::help}});

Menu editor_menu(screens::GameTab& tab, const screens::Shortcuts& shortcuts) {
  editor::Draft& draft = tab.editor()->slot().draft();
  const GridSize size = draft.symbols().size();
  const auto resizing = [&](GridSize wanted) { return Action([&draft, wanted] { draft.resize(wanted); }).staying(); };
  Menu menu{{.heading = translate("EDITOR"), .buttons = {{translate("Close")}}, .item_look = ui::ItemLook::pairs}};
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

void add_items(std::span<const MenuItem> items, const screens::Shortcuts& shortcuts, Menu& menu) {
  for (const MenuItem& item : items) {
    if (const Action* const action = shortcuts.action_of(*item.control)) {
      menu.add_item(translate(item.title), *action, {translate(item.note), view::palette::quiet},
                    view::picture_of({item.icon, menu.dialog.accent}));
    }
  }
}

Menu main_menu(screens::GameTab& tab, const screens::Shortcuts& shortcuts) {
  if (tab.is_editing()) return editor_menu(tab, shortcuts);
  Menu menu{{.heading = translate("MENU"), .buttons = {{translate("Close")}}, .item_look = ui::ItemLook::pairs}};
  add_items(game_items, shortcuts, menu);
  add_items(page_items, shortcuts, menu);
  return menu;
}

void add_hud_buttons(const screens::Navigator& navigator, const screens::Shortcuts& shortcuts, Menu& menu) {
  std::vector<std::string> titles;
  for (const GameKind* kind : navigator.kinds()) titles.push_back(translate(kind->title));
  menu.dialog.choices.push_back(menu.choice(
      translate("Game"), std::move(titles), static_cast<int>(navigator.shown_index()), [&](int index) -> Action {
        return [tab = navigator.tabs()[static_cast<std::size_t>(index)].get()] { tab->choose(); };
      }));
  const Action* const task = shortcuts.action_of(input::control::task);
  menu.add_button(task != nullptr ? translate("Task") : translate("Modes"),
                  task != nullptr ? *task : *shortcuts.action_of(input::control::modes));
  menu.add_button(translate("Today"), *shortcuts.action_of(input::control::today));
}

}  // namespace gridcade::menus
