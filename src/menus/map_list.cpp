#include "menus/map_list.hpp"

#include "flow/paging.hpp"
#include "menus/stored_items.hpp"
#include "play/listed_maps.hpp"
#include "ui/medals.hpp"

namespace gridcade::menus {
namespace {

struct MapListPlace {
  /// Where the game has a tour, the list shows one chapter. The player's own maps are the one after the last.
  std::size_t chapter = 0;
  int page = 0;
};

std::optional<view::Picture> thumbnail_of(const Setup& setup, AnyState start, const screens::GameDefinition& game,
                                          play::Environment& environment) {
  constexpr float everywhere = 1000;
  view::Scene scene;
  scene.begin(view::Rect{}.grown(everywhere));
  // The scene points into the presenter.
  const screens::AnyPresenter presenter = game.make_presenter(start.type());
  presenter->draw(play::Playback(new_recording(*game.kind, setup, std::move(start)), environment), {}, scene);
  return view::thumbnail_of(scene);
}

std::size_t chapter_of(const play::Game& game, const TourPlan& tour) {
  const play::MapName map = map_name_of(game.mode);
  if (const std::optional<std::size_t> index = map.built_in()) return tour.chapter_of(*index);
  return !map.ours && std::holds_alternative<play::FreePlay>(game.mode) ? tour.chapters.size() : 0;
}

void add_map(Page page, screens::GameTab* tab, const play::ListedMap& map, Menu& menu) {
  const screens::GameDefinition& game = tab->definition();
  ui::Note note{map.best.attempts == 0 ? translate("not tried yet")
                                       : translate_plural("{0} attempt", "{0} attempts", map.best.attempts),
                view::palette::quiet};
  if (map.best.result) note = {game.results.describe(*map.best.result), view::palette::mint};
  if (const auto* const index = std::get_if<std::size_t>(&map.source)) {
    const auto start = [tab, index = *index] { tab->show_play().start_built_in(index); };
    menu.add_item(title_of(game.kind->built_in[*index]), start, note);
  } else if (const auto* const own = std::get_if<store::Item>(&map.source)) {
    const auto open = [page, tab, id = own->id] { return open_item(page, tab, id); };
    menu.add_item(play::shown_title(own->entry.text("title")), open, note);
  }

  const Reading<AnyState> start = game.kind->start(map.setup);
  if (!start) return;
  ui::Item& item = menu.dialog.items.back();
  item.picture = thumbnail_of(map.setup, start->value, game, page.environment());
  const Medal least = map.best.result ? game.results.least_medal(start->value, *map.best.result) : Medal::none;
  const Medal medal = std::max(map.stored_medal, least);
  if (medal == Medal::none || !item.picture) return;
  ui::pin_on(*item.picture, medal);
  const ui::Note name = ui::note_of(medal);
  item.note = {map.best.result ? format("{}, {}", {name.text, note.text}) : name.text, name.colour};
}

void add_chapters(screens::GameTab* tab, const TourPlan& tour, MapListPlace& place, Menu& menu) {
  const std::size_t shown = place.chapter;
  std::vector<std::string> names = numbers_up_to(tour.chapters.size());
  names.push_back(translate("Yours"));
  ui::Choice& row = menu.dialog.choices.emplace_back(
      menu.choice(translate("Chapter"), std::move(names), static_cast<int>(shown),
                  [&](int index) { return setting_of(place, {static_cast<std::size_t>(index)}); }));
  if (shown == tour.chapters.size()) {
    row.explanation = translate("Maps that you open or draw are listed here.");
    return;
  }
  row.explanation = format("{}. {}", {translate(tour.chapters[shown].title), translate(tour.chapters[shown].idea)});
  menu.add_button(translate("Tour from here"), [tab, shown] { tab->show_play().start_tour(shown); });
}

Flow<Menu> make_map_list(Page page, screens::GameTab* tab, Inbox* inbox, YourGames* your_games, MapListPlace* place) {
  const auto [maps, paging] = co_await page.read([&](store::Transaction& transaction) {
    std::vector<play::ListedMap> listed = play::maps_in(place->chapter, tab->kind(), transaction);
    const Paging pages = Paging::cut(listed, place->page);
    for (play::ListedMap& map : listed) read_results(transaction, tab->kind(), tab->slot().own_options(), map);
    return std::pair(std::move(listed), pages);
  });
  Menu menu{{.heading = translate(tab->definition().maps_heading), .item_look = ui::ItemLook::tiles}};
  if (const TourPlan* const tour = tab->kind().tour) add_chapters(tab, *tour, *place, menu);
  paging.add_to(menu, place->page);
  for (const play::ListedMap& map : maps) {
    if (map.setup.files == tab->slot().game().setup().files)
      menu.dialog.first_item = static_cast<int>(menu.dialog.items.size());
    add_map(page, tab, map, menu);
  }

  menu.add_button(translate("Open"), [inbox] { inbox->choose_file(); });
  if (tab->editor() != nullptr) menu.add_button(translate("Edit"), [tab] { tab->edit_shown_map(); });
  if (std::ranges::any_of(maps, [](const play::ListedMap& map) { return map.source.index() != 0; }))
    menu.add_button(translate("Rename or delete"), [your_games] { return your_games->show(YourGames::Section::maps); });
  menu.add_close_button(translate("Back"));
  co_return menu;
}

}  // namespace

Flow<Then> show_maps(Page page, screens::GameTab* tab, Inbox* inbox, YourGames* your_games) {
  const TourPlan* const tour = tab->kind().tour;
  MapListPlace place{tour != nullptr ? chapter_of(tab->slot().game(), *tour) : 0};
  co_return co_await run_menu(page, [&] { return make_map_list(page, tab, inbox, your_games, &place); });
}

}  // namespace gridcade::menus
