#include "app/dialogs/map_list.hpp"

#include "app/dialogs/item_list.hpp"
#include "app/dialogs/medals.hpp"

namespace gridcade::app {
namespace {

std::optional<ui::Picture> thumbnail_of(const Setup& setup, AnyState start, const GameDefinition& game,
                                        play::Environment& environment) {
  constexpr float everywhere = 1000;
  view::Scene scene;
  scene.begin(view::Rect{}.grown(everywhere));
  // The scene points into the presenter.
  const std::unique_ptr<GamePresenter> presenter = game.make_presenter(start.type());
  presenter->draw(play::Playback(new_recording(*game.kind, setup, std::move(start)), environment), {}, scene);
  return ui::thumbnail_of(scene);
}

ui::Note note_on_results(const MapList::Map& map, const PlayScreen& screen) {
  if (map.best.result) return {screen.presenter().describe_result(*map.best.result), view::palette::mint};
  if (map.best.attempts == 0) return {translate("not tried yet"), view::palette::quiet};
  return {translate_plural("{0} attempt", "{0} attempts", map.best.attempts), view::palette::quiet};
}

ui::Item item_for(const MapList::Map& map, const PlayScreen& screen, play::Environment& environment) {
  const GameDefinition& game = screen.definition();
  ui::Item item{.button = {}, .note = note_on_results(map, screen)};
  if (const auto* const index = std::get_if<std::size_t>(&map.source))
    item.button = {title_of(*game.kind, play::MapName{*index}), ui::ChooseMap{*index}};
  if (const auto* const own = std::get_if<store::Item>(&map.source))
    item.button = {play::shown_title(own->entry.text("title")), ui::UseItem{ui::UseItem::Use::open, own->id}};
  const Reading<AnyState> start = game.kind->start(map.setup);
  if (!start) return item;
  item.picture = thumbnail_of(map.setup, start->value, game, environment);
  const Medal least = map.best.result ? screen.presenter().least_medal(start->value, *map.best.result) : Medal::none;
  const Medal medal = std::max(map.stored_medal, least);
  if (medal == Medal::none || !item.picture) return item;
  pin_on(*item.picture, medal);
  const ui::Note name = note_of(medal);
  item.note = {map.best.result ? format("{}, {}", {name.text, item.note.text}) : name.text, name.colour};
  return item;
}

std::size_t chapter_of(const play::Game& game, const TourPlan& tour) {
  const play::MapName map = map_name_of(game.kind(), game.mode);
  if (map.built_in && *map.built_in < tour.stops.size()) return tour.chapter_of(*map.built_in);
  return !map.built_in && std::holds_alternative<play::FreePlay>(game.mode) ? tour.chapters.size() : 0;
}

void add_chapters(const TourPlan& tour, std::size_t shown, ui::Dialog& dialog) {
  std::vector<std::string> names;
  for (std::size_t number = 1; number <= tour.chapters.size(); ++number) names.push_back(std::to_string(number));
  names.push_back(translate("Yours"));
  ui::Choice& row =
      dialog.choices.emplace_back(choice_among(N_("Chapter"), std::move(names), static_cast<int>(shown),
                                               [](int index) { return ui::Show{ui::DialogKind::maps, index + 1}; }));
  if (shown == tour.chapters.size()) {
    row.explanation = translate("Maps that you open or draw are listed here.");
    return;
  }
  row.explanation = format("{}. {}", {translate(tour.chapters[shown].title), translate(tour.chapters[shown].idea)});
  dialog.buttons.push_back({translate("Tour from here"), ui::StartTour{shown}});
}

/// The built-in maps, and then the player's own.
std::vector<MapList::Map> maps_in(std::size_t chapter, const GameKind& kind, store::Transaction& transaction) {
  std::vector<MapList::Map> maps;
  if (kind.tour != nullptr && chapter < kind.tour->chapters.size()) {
    for (const TourStop& stop : kind.tour->stops_in(chapter)) maps.push_back({stop.map()});
    return maps;
  }
  for (std::size_t index = 0; kind.tour == nullptr && index < kind.built_in.size(); ++index) {
    if (kind.built_in[index].number == 0) maps.push_back({index});
  }
  std::vector<store::Item> stored = list_items(transaction, store::ItemKind::map);
  for (store::Item& map : stored) {
    if (map.entry.text("game") == kind.name) maps.push_back({std::move(map)});
  }
  return maps;
}

}  // namespace

MapList read_map_list(store::Transaction& transaction, const play::GameSlot& slot, ui::Show request) {
  const GameKind& kind = slot.kind();
  MapList list;
  if (kind.tour != nullptr) {
    list.chapter =
        request.index > 0 ? static_cast<std::size_t>(request.index - 1) : chapter_of(slot.game(), *kind.tour);
  }
  list.maps = maps_in(list.chapter, kind, transaction);
  list.paging = Paging::cut(list.maps, request.page);
  for (MapList::Map& map : list.maps) {
    map.setup = without_level(kind, slot.own_options().in_effect(kind));
    if (const auto* const index = std::get_if<std::size_t>(&map.source)) {
      map.setup.files = built_in_files(kind, *index);
      if (kind.tour != nullptr) kind.tour->set_up(*index, map.setup);
    }
    if (const auto* const item = std::get_if<store::Item>(&map.source))
      map.setup.files = {load_item(transaction, item->id).value_or(store::Item()).entry.body};
    if (kind.drop_unused_options != nullptr) {
      if (const Reading<AnyState> start = kind.start(map.setup)) kind.drop_unused_options(start->value, map.setup);
    }
    const Hash record = record_key(kind, map.setup);
    map.best = best_result(transaction, record);
    map.stored_medal = static_cast<Medal>(
        std::clamp<std::int64_t>(progress_on(transaction, record).value_or(0), 0, std::to_underlying(Medal::gold)));
  }
  return list;
}

ui::Dialog map_list_dialog(const MapList& list, const PlayScreen& screen, play::Environment& environment) {
  const GameDefinition& game = screen.definition();
  const GameKind& kind = *game.kind;
  ui::Dialog dialog{.heading = translate(game.maps_heading), .item_look = ui::ItemLook::tiles};
  if (kind.tour != nullptr) add_chapters(*kind.tour, list.chapter, dialog);
  list.paging.add_to(dialog, {ui::DialogKind::maps, static_cast<int>(list.chapter) + 1});
  for (const MapList::Map& map : list.maps) {
    if (map.setup.files == screen.slot().game().setup().files)
      dialog.first_item = static_cast<int>(dialog.items.size());
    dialog.items.push_back(item_for(map, screen, environment));
  }
  dialog.buttons.push_back({translate("Open"), ui::PageAction::choose_file});
  if (game.editor != nullptr) dialog.buttons.push_back({translate("Edit"), ui::Navigation::edit_current_map});
  if (std::ranges::any_of(list.maps, [](const MapList::Map& map) { return map.source.index() != 0; })) {
    dialog.buttons.push_back(
        ui::link_button(translate("Rename or delete"),
                        ui::Show{ui::DialogKind::stored_items, std::to_underlying(ItemList::Section::maps)}));
  }
  dialog.buttons.push_back(ui::back_button(translate("Back")));
  return dialog;
}

}  // namespace gridcade::app
