#include "app/dialogs/opener.hpp"

#include "app/dialogs/item_list.hpp"
#include "app/dialogs/keys.hpp"
#include "app/dialogs/map_list.hpp"
#include "app/dialogs/menus.hpp"
#include "app/dialogs/messages.hpp"
#include "app/dialogs/mode_picker.hpp"
#include "app/dialogs/today.hpp"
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
      return navigator.editor() != nullptr ? editor_menu(navigator.editor()->draft().symbols().size(), *preferences_)
                                           : main_menu(navigator, *preferences_);
    case help:
      return help_dialog(navigator, preferences_->bindings(), device);
    case own:
      navigator.tab().play.presenter().show(request, navigator, *services_);
      break;
    case classroom:
      classroom_->show(static_cast<ui::ClassDialog>(request.index));
      break;
    case options:
      return options_dialog(navigator.tab().play.slot());
    case modes:
      show_modes(request);
      break;
    case ways:
      return ways_dialog(game.definition().modes[static_cast<std::size_t>(request.index)]);
    case today:
      show_today(request);
      break;
    case draft_name:
      if (navigator.editor() != nullptr && navigator.editor()->playable_files())
        return name_question(translate("My map"), ui::StoredAction::keep_draft, ui::Then::close_all);
      break;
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

template <class Read, class Make>
void DialogOpener::show_stored(ui::Show request, Read read, Make make_dialog) {
  navigator_->screen().interrupt();
  navigator_->tab().save();
  services_->tasks.query(std::move(read), [this, request, make_dialog = std::move(make_dialog)](const auto& found) {
    services_->dialogs.open(make_dialog(found), request);
  });
}

void DialogOpener::show_modes(ui::Show request) {
  const play::GameSlot& slot = navigator_->tab().play.slot();
  show_stored(
      request,
      [&slot](store::Transaction& transaction) {
        return read_games_to_continue(transaction, slot.kind(), slot.game().identity.reference());
      },
      [this](const std::vector<store::Item>& games) { return mode_picker(games, *navigator_); });
}

void DialogOpener::show_today(ui::Show request) {
  show_stored(
      request,
      [kinds = navigator_->kinds(), now = services_->host->date_ms()](store::Transaction& transaction) {
        return read_today(transaction, kinds, now);
      },
      [this](const Today& today) { return today_dialog(today, *navigator_); });
}

void DialogOpener::show_maps(ui::Show request) {
  const PlayScreen& own = navigator_->tab().play;
  show_stored(
      request,
      [&own, request](store::Transaction& transaction) { return read_map_list(transaction, own.slot(), request); },
      [this, &own](const MapList& list) { return map_list_dialog(list, own, *services_->host); });
}

void DialogOpener::show_stored_items(ui::Show request) {
  show_stored(
      request,
      [request](store::Transaction& transaction) {
        return read_item_list(transaction, static_cast<ItemList::Section>(request.index), request.page);
      },
      [this](const ItemList& list) { return item_list_dialog(list, *navigator_, *services_); });
}

}  // namespace gridcade::app
