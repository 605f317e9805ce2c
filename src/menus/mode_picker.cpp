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

void add_modes(Page page, screens::GameTab* tab, std::span<const ModeOffer> modes, Menu& menu) {
  for (const ModeOffer& mode : modes) {
    const ui::Note note{translate(mode.sentence), view::palette::quiet};
    menu.add_item(translate(mode.title), action_of(page, tab, mode), note, picture_of(mode.emblem));
  }
}

Flow<Then> show_ways(Page page, screens::GameTab* tab, const ModeOffer* mode, ModeOffer::Ways ways) {
  return run_menu(page, [=] {
    Menu menu{{.heading = translate(mode->title),
               .accent = mode->emblem.colour,
               .paragraphs = {translate(mode->sentence)},
               .buttons = {{translate("Back")}}}};
    add_modes(page, tab, {ways.first, ways.count}, menu);
    return menu;
  });
}

Flow<Menu> make_mode_list(Page page, screens::GameTab* tab, Inbox* inbox) {
  const std::vector<store::Item> suspended = co_await page.read([tab](store::Transaction& transaction) {
    return list_latest_suspended_games(transaction, tab->kind(), /*most=*/2, tab->slot().game().identity.reference());
  });

  Menu menu{{.heading = translate("WHAT TO PLAY"), .buttons = {{translate("Close")}}}};
  // Options change the player's own game, so they are offered only while that is in sight.
  if (tab->is_playing())
    menu.add_button(translate("Options"), [page, tab] { return show_options(page, &tab->play()); });

  for (const store::Item& game : suspended) {
    menu.add_item(
            translate("Continue: {0}", {play::title_of(tab->kind(), game.entry)}),
            [page, tab, id = game.id] { return open_item(page, tab, id); },
            {ui::note_on_game(game.entry, tab->kind(), tab->definition().results.describe), view::palette::gold},
            view::picture_of({view::icon::play, view::palette::gold}))
        .id = game.id.name();
  }
  add_modes(page, tab, tab->definition().modes, menu);
  const auto add = [&](Phrase title, Phrase sentence, view::Emblem emblem, Action action) {
    menu.add_item(translate(title), std::move(action), {translate(sentence), view::palette::quiet}, picture_of(emblem));
  };
  add(N_("Race"), N_("Play beside your own best run on this map."), {view::icon::flag, view::palette::orange},
      [page, tab] { return race_best(page, tab); });
  if (tab->editor() != nullptr && !tab->is_editing()) {
    add(N_("Editor"), N_("Draw a map of your own."), {view::icon::pencil, view::palette::mint},
        [tab] { tab->show_editor(); });
  }
  add(N_("Open file"), N_("A map, a tile list or a replay."), {view::icon::folder, view::palette::quiet},
      [inbox] { inbox->choose_file(); });
  co_return menu;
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

Action action_of(Page page, screens::GameTab* tab, const ModeOffer& mode) {
  const Overloaded action_for{
      [tab](const ModeOffer::Start& start) -> Action {
        return [tab, &start] { tab->show_play().start_built_in(start.map, start.options); };
      },
      [=](ModeOffer::StartTour) -> Action { return [=] { return show_tour(page, tab); }; },
      [=](ModeOffer::NextMap) -> Action { return [=] { return play_next_map(page, tab); }; },
      [=](ModeOffer::ListMaps) -> Action { return [=] { return show_maps(page, tab); }; },
      [&](ModeOffer::Ways ways) -> Action { return [=, &mode] { return show_ways(page, tab, &mode, ways); }; },
      [tab](const input::Control* control) -> Action {
        return [tab, control] {
          screens::Shortcuts own;
          tab->flows().add_viewing_shortcuts(own);
          return (*own.action_of(*control))();
        };
      }};
  return std::visit(action_for, mode.target);
}

Flow<Then> show_modes(Page page, screens::GameTab* tab, Inbox* inbox) {
  return run_menu(page, [=] { return make_mode_list(page, tab, inbox); });
}

}  // namespace gridcade::menus
