#include "menus/mode_picker.hpp"

#include "core/overloaded.hpp"
#include "menus/map_list.hpp"
#include "menus/stored_items.hpp"
#include "ui/game_note.hpp"

namespace gridcade::menus {
namespace {

using screens::ModeOffer;

Flow<Then> show_options(Page page, screens::PlayScreen* screen) {
  return run_menu(page, [screen] {
    Menu menu{{.heading = translate("OPTIONS")}};
    menu.dialog.choices = option_rows(*screen, /*for_practice=*/false, menu);
    menu.add_button(translate("Play"), [] {});
    menu.add_close_button(translate("Back"));
    return menu;
  });
}

/// The last button leads to the options themselves, and is the chosen one if no preset fits them.
ui::Choice preset_row(Page page, screens::PlayScreen& screen, Menu& menu) {
  const std::span presets = screen.definition().presets;
  ui::Choice row{translate("Age"), {}, static_cast<int>(presets.size())};
  for (const screens::Preset& preset : presets) {
    if (has_options(screen.slot().game().setup(), preset.options)) {
      row.chosen = static_cast<int>(row.options.size());
      row.explanation = translate(preset.sentence);
    }
    row.options.push_back(
        menu.button(translate(preset.title), Action([&] { screen.set_options(preset.options); }).staying()));
  }
  row.options.push_back(
      menu.button(translate("More options"), [page, &screen] { return show_options(page, &screen); }));
  return row;
}

}  // namespace

std::vector<ui::Choice> option_rows(screens::PlayScreen& screen, bool for_practice, Menu& menu) {
  const GameKind& kind = screen.slot().kind();
  const Setup& shown = screen.slot().game().setup();
  std::vector<ui::Choice> rows;
  for (const Option* option : kind.options) {
    if (option->label.empty() || option->is_for_practice != for_practice) continue;
    ui::Choice& row = rows.emplace_back(menu.choice_of(*option, shown.value_of(*option), [&](int value) {
      return Action([&screen, option, value] { screen.set_options({play::SetOption{option, value}}); }).staying();
    }));
    // A variant is among the modes, and here only while it is being played.
    for (const Variant& variant : kind.variants) {
      if (variant.option == option && variant.value != row.chosen)
        row.options.erase(row.options.begin() + variant.value);
    }
  }
  return rows;
}

ui::Choice game_row(const screens::Navigator& navigator, Then then, Menu& menu) {
  std::vector<std::string> titles;
  for (const GameKind* kind : navigator.kinds()) titles.push_back(translate(kind->title));
  return menu.choice(translate("Game"), std::move(titles), static_cast<int>(navigator.shown_index()),
                     [&](int index) -> Action {
                       return [tab = navigator.tabs()[static_cast<std::size_t>(index)].get(), then] {
                         tab->show_play();
                         return then;
                       };
                     });
}

Action ModePicker::action_of(screens::GameTab* tab, const ModeOffer& mode) {
  const Overloaded action_for{
      [tab](const ModeOffer::Start& start) -> Action {
        return [tab, &start] { tab->show_play().start_built_in(start.map, start.options); };
      },
      [tab](ModeOffer::StartTour) -> Action { return [tab] { tab->show_play().start_tour(0); }; },

      [this, tab](ModeOffer::ListMaps) -> Action {
        return [this, tab] { return show_maps(page_, tab, inbox_, your_games_); };
      },
      [&](ModeOffer::Ways ways) -> Action { return [this, tab, &mode, ways] { return show_ways(tab, &mode, ways); }; },
      [tab](const input::Control* control) -> Action {
        screens::Shortcuts own;
        tab->flows().add_viewing_shortcuts(own);
        return *own.action_of(*control);
      }};
  return std::visit(action_for, mode.target);
}

void ModePicker::add_modes(screens::GameTab* tab, std::span<const ModeOffer> modes, Menu& menu) {
  for (const ModeOffer& mode : modes) {
    const ui::Note note{translate(mode.sentence), view::palette::quiet};
    menu.add_item(translate(mode.title), action_of(tab, mode), note, picture_of(mode.emblem));
  }
}

Flow<Then> ModePicker::show_ways(screens::GameTab* tab, const ModeOffer* mode, ModeOffer::Ways ways) {
  return run_menu(page_, [=, this] {
    Menu menu{{.heading = translate(mode->title),
               .accent = mode->emblem.colour,
               .paragraphs = {translate(mode->sentence)},
               .buttons = {{translate("Back")}}}};
    add_modes(tab, {ways.first, ways.count}, menu);
    return menu;
  });
}

Flow<Menu> ModePicker::make_menu() {
  screens::GameTab* const tab = &navigator_->shown_tab();
  const std::vector<store::Item> suspended = co_await page_.read([tab](store::Transaction& transaction) {
    return list_latest_suspended_games(transaction, tab->kind(), /*most=*/2, tab->slot().game().identity.reference());
  });

  Menu menu{{.heading = translate("WHAT TO PLAY"), .buttons = {{translate("Close")}}}};
  menu.add_button(translate("Your games"), [this] { return your_games_->show(); });
  menu.dialog.choices.push_back(game_row(*navigator_, Then::stay, menu));
  // Options change the player's own game, so they are offered only while that is in sight.
  if (tab->is_playing() && tab->definition().presets.empty()) {
    menu.dialog.options = option_rows(tab->play(), /*for_practice=*/false, menu);
  } else if (tab->is_playing()) {
    menu.dialog.choices.push_back(preset_row(page_, tab->play(), menu));
  }

  for (const store::Item& game : suspended) {
    menu.add_item(
            translate("Continue: {0}", {title_of(tab->kind(), play::read_mode(tab->kind(), game.entry))}),
            [this, tab, id = game.id] { return open_item(page_, tab, id); },
            {ui::note_on_game(game.entry, tab->kind(), tab->definition().results.describe), view::palette::gold},
            view::picture_of({{"M8 4l12 8-12 8z"}, view::palette::gold}))
        .id = game.id.name();
  }
  add_modes(tab, tab->definition().modes, menu);
  menu.add_item(
      translate("Daily game"),
      [this, tab] {
        return play_today(page_, tab, daily_variant_of(tab->kind(), tab->game_screen().playback().recording().setup));
      },
      {translate("A new one every day, the same for everyone."), view::palette::quiet},
      view::picture_of({{"M4 6h16v15H4zM4 11h16M8 3v5M16 3v5M15 16h0"}, view::palette::orange}));
  menu.add_item(
      translate("Race"), [this, tab] { return race_best(page_, tab); },
      {translate("Play beside your own best run on this map."), view::palette::quiet},
      view::picture_of({{"M5 22V3M5 4h15l-4 5 4 5H5"}, view::palette::coral}));
  co_return menu;
}

}  // namespace gridcade::menus
