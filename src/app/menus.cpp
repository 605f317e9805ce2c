#include "app/menus.hpp"

namespace gridcade::app {
namespace {

using ui::Do;

ui::Choice stepper(const char* label, int value, ui::Action action) {
  return {label, {"−10", "−1", std::to_string(value), "+1", "+10"}, 2, action};
}

ui::Choice choice_of(const Option& option, int value, ui::Action action) {
  if (option.names.empty()) return stepper(option.label, value, action);
  ui::Choice choice{option.label, {}, value, action};
  for (const std::string_view name : option.names) {
    choice.names.push_back(name.front() <= '9' ? std::string(name) : translate(std::string(name).c_str()));
  }
  return choice;
}

void add_options(const Table& table, bool for_practice, ui::Dialog& card) {
  for (int index = 0; const Option* option : table.kind().options) {
    const ui::Action action{Do::set_option, index++};
    if (*option->label == '\0' || option->is_for_practice != for_practice) continue;
    card.choices.push_back(choice_of(*option, table.options().value_of(*option), action));
  }
}

ui::Choice setting_row(const store::Settings& settings, const Option& option) {
  const auto& all = store::setting::all;
  return choice_of(option, settings[option],
                   {Do::set_setting, static_cast<int>(std::ranges::find(all, &option) - all.begin())});
}

struct Item {
  const char* title;
  const char* note;
  Do what;
};

void add_items(std::span<const Item> items, ui::Dialog& card) {
  for (const Item& item : items)
    card.tiles.push_back({nullptr, translate(item.title), translate(item.note), view::palette::quiet, {item.what}});
}

}  // namespace

ui::Dialog main_menu(std::span<const PageGame> games, std::size_t current) {
  static constexpr auto with_maps =
      std::to_array<Item>({{"Maps", "Boards, rules and the endless game", Do::show_maps},
                           {"Editor", "Draw a map of your own", Do::open_editor},
                           {"Practice", "Slow motion, no deaths, ghosts' plans", Do::show_practice}});
  static constexpr auto without_maps =
      std::to_array<Item>({{"Rules", "On one card, with a tutorial", Do::show_rules},
                           {"Deals", "A new one, or a tile list", Do::show_maps},
                           {"Equations", "All that you have made so far", Do::show_journal}});
  static constexpr auto common =
      std::to_array<Item>({{"Daily game", "The same for everyone today", Do::play_daily},
                           {"Race", "Against your best run here", Do::race_best},
                           {"Replay", "Watch this game, or take it over", Do::watch},
                           {"Share", "As a link or a file", Do::show_sharing},
                           {"Your games", "Best results and recent games", Do::show_stored_games},
                           {"Open file", "A map, a tile list or a replay", Do::ask_for_file},
                           {"Settings", "Language, sound, colours and keys", Do::show_settings},
                           {"Full screen", "On or off", Do::toggle_full_screen},
                           {"Help", "How to play, and all keys", Do::show_help}});
  ui::Dialog menu{.heading = translate("MENU"),
                  .choices = {{"Game", {}, static_cast<int>(current), {Do::switch_game}}},
                  .buttons = {{"Close", {Do::close_dialog}}, {"Restart", {Do::restart}}}};
  for (const PageGame& game : games) menu.choices.front().names.push_back(translate(game.kind->title));
  add_items(games[current].rules != nullptr ? with_maps : without_maps, menu);
  add_items(common, menu);
  return menu;
}

ui::Dialog map_picker(Table& table, bool can_edit) {
  ui::Dialog picker{.heading = translate(can_edit ? "MAPS" : "DEALS"), .cursor = static_cast<int>(table.plan().map)};
  add_options(table, /*for_practice=*/false, picker);
  for (std::size_t index = 0; index < table.shelf().size(); ++index) {
    const store::Record record = table.record_of(index);
    const std::string untried =
        translate(record.attempts == 0 ? "not tried yet" : "{} {attempt|attempts}", {record.attempts});
    picker.tiles.push_back({can_edit ? &table.shelf().thumbnail(index) : nullptr,
                            table.shelf().title(index),
                            record.best ? table.screen().describe_result(*record.best) : untried,
                            record.best ? view::palette::mint : view::palette::quiet,
                            {Do::play_map, static_cast<int>(index)}});
  }
  if (table.kind().has_tour) picker.buttons.push_back({"Tour", {Do::start_tour}});
  picker.buttons.push_back({"Open", {Do::ask_for_file}});
  if (can_edit) picker.buttons.push_back({"Edit", {Do::edit_current_map}});
  picker.buttons.push_back({"Close", {Do::close_dialog}});
  return picker;
}

ui::Dialog practice_card(const Table& table, const store::Settings& settings) {
  ui::Dialog card{.heading = translate("PRACTICE"),
                  .accent = view::palette::orange,
                  .paragraphs = {translate(
                      "With any of these, a game sets no record. The overlay shows what each ghost sees and where it "
                      "is heading, in replays too.")},
                  .buttons = {{"Close", {Do::close_dialog}}}};
  add_options(table, /*for_practice=*/true, card);
  card.choices.push_back(setting_row(settings, store::setting::speed));
  card.choices.push_back(
      {"Overlay", {translate("off"), translate("on")}, table.shows_insight() ? 1 : 0, {Do::toggle_insight, 1}});
  return card;
}

ui::Dialog settings_card(const store::Settings& settings) {
  ui::Dialog card{
      .heading = translate("SETTINGS"),
      .buttons = {
          {"Close", {Do::close_dialog}}, {"Controls", {Do::show_keys}}, {"Full screen", {Do::toggle_full_screen}}}};
  for (const Option* option : store::setting::all) {
    if (*option->label != '\0') card.choices.push_back(setting_row(settings, *option));
  }
  return card;
}

ui::Dialog keys_card(const store::Settings& settings, int cursor) {
  ui::Dialog card{.heading = translate("CONTROLS"),
                  .cursor = cursor,
                  .buttons = {{"Back", {Do::show_settings}}, {"Usual keys", {Do::reset_keys}}}};
  for (int index = 0; const Control& control : controls) {
    card.tiles.push_back({nullptr,
                          translate(control.meaning),
                          cap_of(settings, control),
                          view::palette::gold,
                          {Do::ask_for_key, index++}});
  }
  return card;
}

ui::Dialog key_prompt(const Control& control) {
  return {.heading = translate("PRESS A KEY"),
          .paragraphs = {translate(control.meaning)},
          .buttons = {{"Cancel", {Do::show_keys}}}};
}

ui::Dialog editor_menu(GridSize size) {
  static constexpr auto items =
      std::to_array<Item>({{"Test", "Play it, and come back", Do::test_draft},
                           {"Save", "To your list of maps", Do::keep_draft},
                           {"Download", "As a text file", Do::download_draft},
                           {"Copy link", "The link holds the whole map", Do::copy_draft_link},
                           {"Mirror", "Copy the left half to the right", Do::mirror_draft},
                           {"Generate", "Start from a new map of this size", Do::start_generated},
                           {"Clear", "Start from nothing", Do::start_blank},
                           {"Copy the game's map", "Start from the one being played", Do::edit_current_map}});
  ui::Dialog menu{.heading = translate("EDITOR"),
                  .choices = {stepper("Rows", size.rows, {Do::resize_draft, 0}),
                              stepper("Columns", size.cols, {Do::resize_draft, 1})},
                  .buttons = {{"Close", {Do::close_dialog}}, {"Leave the editor", {Do::leave_editor}}}};
  add_items(items, menu);
  return menu;
}

}  // namespace gridcade::app
