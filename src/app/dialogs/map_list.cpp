#include "app/dialogs/map_list.hpp"

#include "app/dialogs/item_list.hpp"

namespace gridcade::app {
namespace {

std::optional<ui::Picture> thumbnail_of(const Setup& setup, const GameDefinition& game,
                                        play::Environment& environment) {
  constexpr float everywhere = 1000;
  Reading<AnyState> start = game.kind->start(setup);
  if (!start) return std::nullopt;
  view::Scene scene;
  scene.begin(view::Rect{}.grown(everywhere));
  // The scene points into the presenter.
  const std::unique_ptr<GamePresenter> presenter = game.make_presenter(start->value.type());
  presenter->draw(play::Playback(new_recording(*game.kind, setup, std::move(start->value)), environment), {}, scene);
  return ui::thumbnail_of(scene);
}

ui::Note note_of(const MapList::Map& map, const PlayScreen& screen) {
  if (map.best.result) return {screen.presenter().describe_result(*map.best.result), view::palette::mint};
  return {translate(map.best.attempts == 0 ? "not tried yet" : "{} {attempt|attempts}", {map.best.attempts}),
          view::palette::quiet};
}

}  // namespace

MapList read_map_list(store::Transaction& transaction, const GameKind& kind, const Setup& options, int page) {
  MapList list;
  for (std::size_t index = 0; index < kind.built_in.size(); ++index) {
    if (kind.built_in[index].number == 0) list.maps.push_back({index});
  }
  std::vector<store::Item> stored = list_items(transaction, store::ItemKind::map);
  for (store::Item& map : stored) {
    if (map.entry.text("game") == kind.name) list.maps.push_back({std::move(map)});
  }
  list.paging = Paging::cut(list.maps, page);
  for (MapList::Map& map : list.maps) {
    map.setup = without_level(kind, options);
    if (const auto* const index = std::get_if<std::size_t>(&map.source)) map.setup.files = built_in_files(kind, *index);
    if (const auto* const item = std::get_if<store::Item>(&map.source))
      map.setup.files = {load_item(transaction, item->id).value_or(store::Item()).entry.body};
    if (kind.drop_unused_options != nullptr) {
      if (const Reading<AnyState> start = kind.start(map.setup)) kind.drop_unused_options(start->value, map.setup);
    }
    map.best = best_result(transaction, record_key(kind, map.setup));
  }
  return list;
}

ui::Dialog map_list_dialog(const MapList& list, const PlayScreen& screen, play::Environment& environment) {
  const GameDefinition& game = screen.definition();
  const GameKind& kind = *game.kind;
  ui::Dialog dialog{.heading = translate(game.maps_heading), .item_look = ui::ItemLook::tiles};
  list.paging.add_to(dialog, {ui::DialogKind::maps});
  for (const MapList::Map& map : list.maps) {
    if (map.setup.files == screen.slot().game().setup().files)
      dialog.first_item = static_cast<int>(dialog.items.size());
    ui::Button button;
    if (const auto* const index = std::get_if<std::size_t>(&map.source))
      button = {title_of(kind, play::MapName{*index}), ui::ChooseMap{*index}};
    if (const auto* const item = std::get_if<store::Item>(&map.source))
      button = {play::shown_title(item->entry.text("title")), ui::UseItem{ui::UseItem::Use::open, item->id}};
    dialog.items.push_back({std::move(button), note_of(map, screen), thumbnail_of(map.setup, game, environment)});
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
