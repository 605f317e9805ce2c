#include "menus/map_list.hpp"

#include "flow/paging.hpp"
#include "menus/stored_items.hpp"
#include "play/listed_maps.hpp"
#include "ui/medals.hpp"

namespace gridcade::menus {
namespace {

using play::ListedMap;

std::optional<view::Picture> thumbnail_of(const Setup& setup, const screens::GameDefinition& game,
                                          play::Environment& environment) {
  constexpr float everywhere = 1000;
  const Reading<AnyState> start = game.kind->start(setup);
  if (!start) return std::nullopt;
  view::Scene scene;
  scene.begin(view::Rect{}.grown(everywhere));
  // The scene points into the presenter.
  const screens::AnyPresenter presenter = game.make_presenter(start->value.type());
  presenter->draw(play::Playback(new_recording(*game.kind, setup, start->value), environment), {}, scene);
  return view::thumbnail_of(scene);
}

Medal medal_on(const ListedMap& map, const screens::GameDefinition& game) {
  if (!map.best.result) return map.stored_medal;
  const Reading<AnyState> start = game.kind->start(map.setup);
  return std::max(map.stored_medal, start ? game.results.least_medal(start->value, *map.best.result) : Medal::none);
}

/// The first with no medal, or else the first with the least.
std::size_t next_among(std::span<const ListedMap> path, const screens::GameDefinition& game) {
  std::vector<Medal> medals;
  for (const ListedMap& map : path) medals.push_back(medal_on(map, game));
  return static_cast<std::size_t>(std::ranges::min_element(medals) - medals.begin());
}

std::vector<ListedMap> with_results(std::vector<ListedMap> maps, screens::GameTab& tab,
                                    store::Transaction& transaction) {
  for (ListedMap& map : maps) read_results(transaction, tab.kind(), tab.slot().own_options(), map);
  return maps;
}

ui::Item& add_map(Page page, screens::GameTab* tab, const ListedMap& map, Menu& menu) {
  const screens::GameDefinition& game = tab->definition();
  ui::Note note{map.best.attempts == 0 ? "" : translate_plural("{0} attempt", "{0} attempts", map.best.attempts),
                view::palette::quiet};
  if (map.best.result) note.text = game.results.describe(*map.best.result);
  if (const auto* const index = std::get_if<std::size_t>(&map.source)) {
    const auto start = [tab, index = *index] { tab->show_play().start_built_in(index); };
    menu.add_item(title_of(game.kind->built_in[*index]), start, note);
  } else if (const auto* const own = std::get_if<store::Item>(&map.source)) {
    const auto open = [page, tab, id = own->id] { return open_item(page, tab, id); };
    menu.add_item(play::shown_title(own->entry.text("title")), open, note);
  }
  ui::Item& item = menu.dialog.items.back();
  item.picture = thumbnail_of(map.setup, game, page.environment());
  if (const Medal medal = medal_on(map, game); medal != Medal::none)
    item.prize = {ui::picture_of(medal), ui::note_of(medal).text};
  return item;
}

Flow<Menu> make_map_list(Page page, screens::GameTab* tab, int* wanted_page) {
  const auto [ours, own, paging] = co_await page.read([&](store::Transaction& transaction) {
    std::vector<ListedMap> stored = play::own_maps(tab->kind(), transaction);
    const Paging pages = Paging::cut(stored, *wanted_page);
    return std::tuple(
        with_results(pages.page == 0 ? play::our_maps(tab->kind()) : std::vector<ListedMap>(), *tab, transaction),
        with_results(std::move(stored), *tab, transaction), pages);
  });
  Menu menu{{.heading = translate(tab->definition().maps_heading),
             .buttons = {{translate("Close")}},
             .item_look = ui::ItemLook::tiles}};
  paging.add_to(menu, *wanted_page);
  std::vector<ui::Item>& items = menu.dialog.items;
  for (const ListedMap& map : ours) add_map(page, tab, map, menu);
  for (const ListedMap& map : own) add_map(page, tab, map, menu);
  if (!own.empty()) items[ours.size()].section = {translate("Yours"), translate("You have opened or made these.")};

  const TourPlan* const tour = tab->kind().tour;
  if (tour == nullptr || ours.empty()) co_return menu;
  for (std::size_t first = 0; const TourChapter& chapter : tour->chapters)
    items[std::exchange(first, first + chapter.length)].section = {translate(chapter.title), translate(chapter.idea)};
  const auto medals = std::ranges::count_if(std::span(items).first(ours.size()),
                                            [](const ui::Item& item) { return item.prize.has_value(); });
  menu.dialog.facts = {{N_("MEDALS"), medals, ui::Stat::Form::ratio, static_cast<int>(ours.size())}};
  ui::lay_out_as_path(menu.dialog, next_among(ours, tab->definition()));
  co_return menu;
}

}  // namespace

Flow<Then> show_maps(Page page, screens::GameTab* tab) {
  int wanted_page = 0;
  co_return co_await run_menu(page, [&] { return make_map_list(page, tab, &wanted_page); });
}

Flow<> play_next_map(Page page, screens::GameTab* tab) {
  const std::vector<ListedMap> path = co_await page.read(
      [tab](store::Transaction& transaction) { return with_results(play::our_maps(tab->kind()), *tab, transaction); });
  tab->show_play().start_built_in(tab->kind().tour->stops[next_among(path, tab->definition())].map());
}

Flow<Then> show_tour(Page page, screens::GameTab* tab) {
  return run_menu(page, [page, tab] {
    Menu menu{{.heading = translate("Tour"),
               .accent = view::palette::gold,
               .paragraphs = {translate("You have three lives. Where do you start?")},
               .buttons = {{translate("Close")}}}};
    const TourPlan& tour = *tab->kind().tour;
    for (std::size_t index = 0; index < tour.chapters.size(); ++index) {
      const TourChapter& chapter = tour.chapters[index];
      const Setup first = built_in_setup(tab->kind(), tour.stops_in(index).front().map());
      menu.add_item(
          translate(chapter.title), [tab, index] { tab->show_play().start_tour(index); },
          {translate(chapter.idea), view::palette::quiet}, thumbnail_of(first, tab->definition(), page.environment()));
    }
    return menu;
  });
}

}  // namespace gridcade::menus
