#include "app/dialogs/menus.hpp"

#include "app/dialogs/choices.hpp"
#include "formats/limits.hpp"

namespace gridcade::app {
namespace {

using ui::DialogKind;
using ui::Show;

constexpr auto replay_items =
    std::to_array<MenuItem>({{"Take over", "Play on from here, as practice", ui::Navigation::take_over},
                             {"Race", "Against this replay", ui::Navigation::race},
                             {"New game", "With this replay's map and options", ui::Navigation::new_game_like_replay},
                             {"Close the replay", "Back to your game", ui::Navigation::to_play}});

constexpr auto play_items =
    std::to_array<MenuItem>({{"Race", "Against your best run here", ui::StoredAction::race_best},
                             {"Replay", "Watch this game, or take it over", ui::Navigation::watch}});

constexpr std::array continue_item{
    MenuItem{"Last game", "Go on with the one that you left", ui::StoredAction::continue_last}};

constexpr auto game_items =
    std::to_array<MenuItem>({{"Daily game", "The same for everyone today", ui::StoredAction::play_daily},
                             {"Share", "As a link or a file", Show{DialogKind::sharing}}});

constexpr auto editor_items = std::to_array<MenuItem>(
    {{"Test", "Play it, and come back", ui::Navigation::test_draft},
     {"Save", "To your list of maps", ui::StoredAction::keep_draft},
     {"Download", "As a text file", ui::Share::file},
     {"Copy link", "The link holds the whole map", ui::Share::link},
     {"Mirror", "Copy the left half to the right", ui::EditorAction::mirror},
     {"Generate", "Start from a new map of this size", ui::EditorAction::generate},
     {"Clear", "Start from nothing", ui::EditorAction::clear},
     {"Copy the game's map", "Start from the one being played", ui::Navigation::edit_current_map}});

constexpr auto page_items = std::to_array<MenuItem>(
    {{"Your games", "Suspended games, results, maps and drafts", Show{DialogKind::stored_items}},
     {"Open file", "A map, a tile list or a replay", ui::PageAction::choose_file},
     {"Settings", "Language, sound, colours and keys", Show{DialogKind::settings}},
     {"Full screen", "On or off", ui::PageAction::toggle_full_screen},
     {"Help", "How to play, and all keys", Show{DialogKind::help}}});

void add_items(std::span<const MenuItem> items, ui::Dialog& dialog) {
  for (const MenuItem& item : items) {
    const ui::Then then = ui::opens_dialog(item.action) ? ui::Then::stay : ui::Then::close_all;
    dialog.items.push_back({{translate(item.title), item.action, then}, {translate(item.note), view::palette::quiet}});
  }
}

ui::Choice setting_row(const Preferences& preferences, const Option& option) {
  return choice_of(option, preferences[option], [&](int value) { return ui::SetSetting{&option, value}; });
}

}  // namespace

ui::Dialog main_menu(Navigator& navigator) {
  std::vector<std::string> titles;
  for (const GameKind* kind : navigator.kinds()) titles.push_back(translate(kind->title));
  ui::Dialog menu{.heading = translate("MENU"),
                  .choices = {choice_among("Game", std::move(titles), static_cast<int>(navigator.tab_index()),
                                           [](int index) { return ui::SwitchGame{static_cast<std::size_t>(index)}; })},
                  .buttons = {ui::back_button(translate("Close"))}};
  for (ui::Button& game : menu.choices.front().options) game.then = ui::Then::close_all;
  const PlayScreen& own = navigator.tab().play;
  const bool is_watching = navigator.replay() != nullptr;
  if (is_watching) add_items(replay_items, menu);
  add_items(own.definition().menu, menu);
  if (own.slot().previous()) add_items(continue_item, menu);
  if (!is_watching) {
    add_items(play_items, menu);
    menu.buttons.push_back({translate("Restart"), ui::PlayAction::restart});
  }
  add_items(game_items, menu);
  add_items(page_items, menu);
  return menu;
}

ui::Dialog editor_menu(GridSize size) {
  ui::Dialog menu{
      .heading = translate("EDITOR"),
      .choices = {stepper("Rows", size.rows, 1, limits::map_side,
                          [=](int rows) { return ui::ResizeDraft{{rows, size.cols}}; }),
                  stepper("Columns", size.cols, 1, limits::map_side,
                          [=](int cols) { return ui::ResizeDraft{{size.rows, cols}}; })},
      .buttons = {ui::back_button(translate("Close")), {translate("Leave the editor"), ui::Navigation::to_play}}};
  add_items(editor_items, menu);
  add_items(page_items, menu);
  return menu;
}

void add_options(const GameKind& kind, const Setup& chosen, bool for_practice, ui::Dialog& dialog) {
  for (const Option* option : kind.options) {
    if (*option->label == '\0' || option->is_for_practice != for_practice) continue;
    dialog.choices.push_back(
        choice_of(*option, chosen.value_of(*option), [=](int value) { return ui::SetOption{option, value}; }));
  }
}

ui::Dialog practice_dialog(Navigator& navigator, const Preferences& preferences) {
  ui::Dialog dialog{.heading = translate("PRACTICE"),
                    .accent = view::palette::orange,
                    .paragraphs = {translate(
                        "With any of these, a game sets no record. The overlay shows what each ghost sees and where it "
                        "is heading, in replays too.")},
                    .buttons = {ui::back_button(translate("Close"))}};
  add_options(navigator.tab().kind(), navigator.tab().play.slot().game().setup(), /*for_practice=*/true, dialog);
  dialog.choices.push_back(setting_row(preferences, setting::visit_speed));
  dialog.choices.push_back(
      choice_among("Overlay", {translate("off"), translate("on")}, navigator.game_screen().shows_overlay() ? 1 : 0,
                   [](int on) { return on != 0 ? ui::Navigation::show_overlay : ui::Navigation::hide_overlay; }));
  return dialog;
}

ui::Dialog settings_dialog(const Preferences& preferences) {
  ui::Dialog dialog{.heading = translate("SETTINGS"),
                    .buttons = {ui::back_button(translate("Close")),
                                ui::link_button(translate("Controls"), Show{DialogKind::controls}),
                                ui::link_button(translate("Full screen"), ui::PageAction::toggle_full_screen)}};
  for (const Option* option : setting::all) {
    if (*option->label != '\0') dialog.choices.push_back(setting_row(preferences, *option));
  }
  return dialog;
}

ui::Dialog sharing_dialog(const Recording& recording) {
  ui::Dialog dialog{.heading = translate("SHARE"),
                    .paragraphs = {translate("The link holds the whole game, and no server ever sees it.")},
                    .buttons = {{translate("Copy link"), ui::Share::link}, {translate("Save file"), ui::Share::file}}};
  if (LogWriter::can_write(recording) && !recording.is_position_log)
    dialog.buttons.push_back({translate("Save log"), ui::Share::position_log});
  dialog.buttons.push_back(ui::back_button(translate("Close")));
  return dialog;
}

}  // namespace gridcade::app
