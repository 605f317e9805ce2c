#include "app/dialogs/menus.hpp"

#include "app/dialogs/choices.hpp"
#include "formats/limits.hpp"

namespace gridcade::app {
namespace {

using ui::DialogKind;
using ui::Show;

constexpr auto replay_items = std::to_array<MenuItem>(
    {{N_("Take over"), N_("Play on from here, as practice"), ui::Navigation::take_over},
     {N_("Race"), N_("Against this replay"), ui::Navigation::race},
     {N_("New game"), N_("With this replay's map and options"), ui::Navigation::new_game_like_replay},
     {N_("Close the replay"), N_("Back to your game"), ui::Navigation::to_play}});

constexpr auto choosing_items = std::to_array<MenuItem>(
    {{N_("Modes"), N_("Choose what to play"), Show{DialogKind::modes}},
     {N_("Today"), N_("Daily games and your streak"), Show{DialogKind::today}},
     {N_("Class"), N_("Join a task, set one, or see the results"), show_class(ui::ClassDialog::home)}});

constexpr std::array continue_item{
    MenuItem{N_("Last game"), N_("Go on with the one that you left"), ui::StoredAction::continue_last}};
constexpr std::array hand_in_item{
    MenuItem{N_("Hand in"), N_("Give your game to the teacher"), show_class(ui::ClassDialog::hand_in)}};
constexpr std::array watch_item{MenuItem{N_("Replay"), N_("Watch this game, or take it over"), ui::Navigation::watch}};
constexpr std::array share_item{MenuItem{N_("Share"), N_("As a link or a file"), Show{DialogKind::sharing}}};

constexpr auto editor_items = std::to_array<MenuItem>(
    {{N_("Test"), N_("Play it, and come back"), ui::Navigation::test_draft},
     {N_("Save"), N_("To your list of maps"), Show{DialogKind::draft_name}},
     {N_("Download"), N_("As a text file"), ui::Share::file},
     {N_("Copy link"), N_("The link holds the whole map"), ui::Share::link},
     {N_("Mirror"), N_("Copy the left half to the right"), ui::EditorAction::mirror},
     {N_("Generate"), N_("Start from a new map of this size"), ui::EditorAction::generate},
     {N_("Clear"), N_("Start from nothing"), ui::EditorAction::clear},
     {N_("Copy the game's map"), N_("Start from the one being played"), ui::Navigation::edit_current_map}});

constexpr auto page_items = std::to_array<MenuItem>(
    {{N_("Your games"), N_("Suspended games, results, maps and drafts"), Show{DialogKind::stored_items}},
     {N_("Open file"), N_("A map, a tile list or a replay"), ui::PageAction::choose_file},
     {N_("Settings"), N_("Language, sound, colours and keys"), Show{DialogKind::settings}},
     {N_("Help"), N_("How to play, and all keys"), Show{DialogKind::help}}});

constexpr std::array full_screen_item{MenuItem{N_("Full screen"), N_("On or off"), ui::PageAction::toggle_full_screen}};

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

ui::Choice game_row(const Navigator& navigator, ui::Then then) {
  std::vector<std::string> titles;
  for (const GameKind* kind : navigator.kinds()) titles.push_back(translate(kind->title));
  ui::Choice row = choice_among(N_("Game"), std::move(titles), static_cast<int>(navigator.tab_index()),
                                [](int index) { return ui::SwitchGame{static_cast<std::size_t>(index)}; });
  for (ui::Button& game : row.options) game.then = then;
  return row;
}

ui::Dialog main_menu(Navigator& navigator, const Preferences& preferences) {
  ui::Dialog menu{.heading = translate("MENU"),
                  .choices = {game_row(navigator, ui::Then::close_all)},
                  .buttons = {ui::back_button(translate("Close"))}};
  const PlayScreen& own = navigator.tab().play;
  const bool is_watching = navigator.replay() != nullptr;
  if (is_watching) add_items(replay_items, menu);
  add_items(choosing_items, menu);
  if (own.slot().game().assignment() != nullptr) add_items(hand_in_item, menu);
  if (own.slot().previous()) add_items(continue_item, menu);
  for (const MenuItem& item : own.definition().menu) {
    // A control of the game works only in live play.
    if (!is_watching || !std::holds_alternative<ui::UseControl>(item.action)) add_items({&item, 1}, menu);
  }
  if (!is_watching) {
    add_items(watch_item, menu);
    menu.buttons.push_back({translate("Restart"), ui::PlayAction::restart});
  }
  add_items(share_item, menu);
  add_items(page_items, menu);
  if (preferences.has_full_screen()) add_items(full_screen_item, menu);
  menu.buttons.push_back({translate(preferences[setting::muted] != 0 ? N_("Sound on") : N_("Sound off")),
                          ui::SettingAction::toggle_mute, ui::Then::stay});
  return menu;
}

ui::Dialog editor_menu(GridSize size, const Preferences& preferences) {
  ui::Dialog menu{
      .heading = translate("EDITOR"),
      .choices = {stepper(N_("Rows"), size.rows, 1, limits::map_side,
                          [=](int rows) { return ui::ResizeDraft{{rows, size.cols}}; }),
                  stepper(N_("Columns"), size.cols, 1, limits::map_side,
                          [=](int cols) { return ui::ResizeDraft{{size.rows, cols}}; })},
      .buttons = {ui::back_button(translate("Close")), {translate("Leave the editor"), ui::Navigation::to_play}}};
  add_items(editor_items, menu);
  add_items(page_items, menu);
  if (preferences.has_full_screen()) add_items(full_screen_item, menu);
  return menu;
}

std::vector<ui::Choice> option_rows(const GameKind& kind, const Setup& chosen, bool for_practice) {
  std::vector<ui::Choice> rows;
  for (const Option* option : kind.options) {
    if (option->label.empty() || option->is_for_practice != for_practice) continue;
    rows.push_back(
        choice_of(*option, chosen.value_of(*option), [=](int value) { return ui::SetOption{option, value}; }));
    // A variant is among the modes.
    for (const Variant& variant : kind.variants) {
      std::erase_if(rows.back().options, [&](const ui::Button& button) {
        return button.action == ui::Action(ui::SetOption{variant.option, variant.value});
      });
    }
  }
  return rows;
}

ui::Dialog practice_dialog(Navigator& navigator, const Preferences& preferences) {
  ui::Dialog dialog{.heading = translate("PRACTICE"),
                    .accent = view::palette::orange,
                    .paragraphs = {translate(
                        "With any of these, a game sets no record. The overlay shows what each ghost sees and where it "
                        "is heading, in replays too.")},
                    .buttons = {ui::back_button(translate("Close"))}};
  dialog.choices =
      option_rows(navigator.tab().kind(), navigator.tab().play.slot().game().setup(), /*for_practice=*/true);
  dialog.choices.push_back(setting_row(preferences, setting::visit_speed));
  dialog.choices.push_back(
      choice_among(N_("Overlay"), {translate("off"), translate("on")}, navigator.game_screen().shows_overlay() ? 1 : 0,
                   [](int on) { return on != 0 ? ui::Navigation::show_overlay : ui::Navigation::hide_overlay; }));
  return dialog;
}

ui::Dialog settings_dialog(const Preferences& preferences) {
  ui::Dialog dialog{.heading = translate("SETTINGS"),
                    .buttons = {ui::back_button(translate("Close")),
                                ui::link_button(translate("Controls"), Show{DialogKind::controls})}};
  if (preferences.has_full_screen())
    dialog.buttons.push_back(ui::link_button(translate("Full screen"), ui::PageAction::toggle_full_screen));
  for (const Option* option : setting::all) {
    if (!option->label.empty()) dialog.choices.push_back(setting_row(preferences, *option));
  }
  return dialog;
}

ui::Dialog sharing_dialog(const Recording& recording) {
  ui::Dialog dialog{.heading = translate("SHARE"),
                    .paragraphs = {translate("The link holds the whole game, and no server ever sees it.")},
                    .buttons = {{translate("Copy link"), ui::Share::link}, {translate("Save file"), ui::Share::file}}};
  if (LogWriter::can_write(recording) && recording.has_rules())
    dialog.buttons.push_back({translate("Save log"), ui::Share::position_log});
  dialog.buttons.push_back(ui::back_button(translate("Close")));
  return dialog;
}

}  // namespace gridcade::app
