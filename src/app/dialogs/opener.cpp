#include "app/dialogs/opener.hpp"

#include "app/dialogs/item_list.hpp"
#include "app/dialogs/keys.hpp"
#include "app/dialogs/map_list.hpp"
#include "app/dialogs/menus.hpp"
#include "app/dialogs/messages.hpp"
#include "view/cast.hpp"

namespace gridcade::app {
namespace {

std::optional<ui::Dialog> ghost_dialog(const GameScreen& screen, int index) {
  const auto exists = [&](int ghost) {
    return screen.presenter().ghost_position(screen.playback(), static_cast<std::size_t>(ghost)).has_value();
  };
  if (!exists(index)) return std::nullopt;
  const auto ghost = static_cast<std::size_t>(index);
  const view::Character& character = view::character_of(ghost);
  ui::Dialog dialog{.portrait = ui::ghost_portrait(character.colour),
                    .heading = view::name_of_ghost(ghost),
                    .accent = character.colour,
                    .paragraphs = {translate(character.biography)},
                    .buttons = {ui::back_button(translate("Close"))}};
  if (exists(1)) {
    dialog.buttons.push_back(
        ui::link_button(translate("Next ghost"), ui::Show{ui::DialogKind::ghost, exists(index + 1) ? index + 1 : 0}));
  }
  screen.presenter().describe_ghost(screen.playback().now(), ghost, dialog);
  return dialog;
}

}  // namespace

void DialogOpener::show(ui::Show request, input::Device device) {
  if (std::optional<ui::Dialog> dialog = make(request, device)) services_->dialogs.open(std::move(*dialog), request);
}

std::optional<ui::Dialog> DialogOpener::make(ui::Show request, input::Device device) {
  Navigator& navigator = *navigator_;
  const GameScreen& game = navigator.game_screen();
  switch (request.dialog) {
    using enum ui::DialogKind;
    case menu:
      return navigator.editor() != nullptr ? editor_menu(navigator.editor()->draft().symbols().size())
                                           : main_menu(navigator);
    case help:
      return help_dialog(navigator, preferences_->bindings(), device);
    case rules:
      return game.presenter().rules();
    case journal:
      return game.presenter().journal(game.playback().now());
    case maps:
      show_maps(request);
      break;
    case practice:
      return practice_dialog(navigator, *preferences_);
    case ghost:
      return ghost_dialog(game, request.index);
    case stored_items:
      show_stored_items(request);
      break;
    case sharing:
      return sharing_dialog(game.playback().recording());
    case settings:
      return settings_dialog(*preferences_);
    case controls:
      return controls_dialog(navigator, preferences_->bindings(), request.index);
    case overlay_question:
      return app::overlay_question();
    case erase_question:
      return app::erase_question(std::nullopt);
  }
  return std::nullopt;
}

void DialogOpener::show_maps(ui::Show request) {
  PlayScreen& own = navigator_->tab().play;
  navigator_->screen().interrupt();
  own.slot().save();
  const auto ask = [kind = &own.slot().kind(), options = own.slot().own_options().options,
                    request](store::Transaction& transaction) {
    return read_map_list(transaction, *kind, options, request.page);
  };
  services_->tasks.query(ask, [this, &own, request](const MapList& list) {
    services_->dialogs.open(map_list_dialog(list, own, *services_->host), request);
  });
}

void DialogOpener::show_stored_items(ui::Show request) {
  navigator_->screen().interrupt();
  navigator_->tab().save();
  const auto ask = [request](store::Transaction& transaction) {
    return read_item_list(transaction, static_cast<ItemList::Section>(request.index), request.page);
  };
  services_->tasks.query(ask, [this, request](const ItemList& list) {
    services_->dialogs.open(item_list_dialog(list, *navigator_, *services_), request);
  });
}

}  // namespace gridcade::app
