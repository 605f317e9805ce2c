#include "app/dialogs/mode_picker.hpp"

#include "app/dialogs/choices.hpp"
#include "app/dialogs/item_list.hpp"
#include "app/dialogs/menus.hpp"

namespace gridcade::app {
namespace {

constexpr std::size_t most_games_to_continue = 2;

constexpr ui::Emblem continue_emblem{"M8 4l12 8-12 8z", view::palette::gold};

constexpr auto shared_modes =
    std::to_array<ModeOffer>({{N_("Daily game"),
                               N_("A new one every day, the same for everyone."),
                               {"M4 6h16v15H4zM4 11h16M8 3v5M16 3v5M15 16h0", view::palette::orange},
                               ui::StoredAction::play_daily},
                              {N_("Race"),
                               N_("Play beside your own best run on this map."),
                               {"M5 22V3M5 4h15l-4 5 4 5H5", view::palette::coral},
                               ui::StoredAction::race_best}});

void add_modes(std::span<const ModeOffer> modes, ui::Dialog& dialog) {
  for (int index = 0; const ModeOffer& mode : modes) {
    const ui::Action action = mode.ways != nullptr ? ui::Show{ui::DialogKind::ways, index} : mode.action;
    ++index;
    dialog.items.push_back(
        {{translate(mode.title), action, ui::opens_dialog(action) ? ui::Then::stay : ui::Then::close_all},
         {translate(mode.sentence), view::palette::quiet},
         picture_of(mode.emblem)});
  }
}

/// The last button leads to the options themselves, and is the chosen one if no preset fits them.
ui::Choice preset_row(std::span<const Preset> presets, const GameKind& kind, const Setup& own) {
  ui::Choice row{translate("Age"), {}, static_cast<int>(presets.size())};
  for (const Preset& preset : presets) {
    Setup changed = own;
    choose(preset.options, changed);
    if (record_key(kind, changed) == record_key(kind, own)) {
      row.chosen = static_cast<int>(row.options.size());
      row.explanation = translate(preset.sentence);
    }
    row.options.push_back(ui::link_button(translate(preset.title), ui::ChooseMap{0, preset.options}));
  }
  row.options.push_back(ui::link_button(translate("More options"), ui::Show{ui::DialogKind::options}));
  return row;
}

}  // namespace

ui::Dialog ways_dialog(const ModeOffer& mode) {
  ui::Dialog dialog{.heading = translate(mode.title),
                    .accent = mode.emblem.colour,
                    .paragraphs = {translate(mode.sentence)},
                    .buttons = {ui::back_button(translate("Back"))}};
  add_modes(*mode.ways, dialog);
  return dialog;
}

ui::Dialog options_dialog(const play::GameSlot& slot) {
  return {.heading = translate("OPTIONS"),
          .choices = option_rows(slot.kind(), slot.own_options().in_effect(slot.kind()), /*for_practice=*/false),
          .buttons = {{translate("Play")}, ui::back_button(translate("Back"))}};
}

std::vector<store::Item> read_games_to_continue(store::Transaction& transaction, const GameKind& kind,
                                                const store::Reference& current) {
  std::vector<store::Item> games = list_latest_suspended_games(transaction, kind, most_games_to_continue + 1);
  std::erase_if(games, [own = locate(transaction, current)](const store::Item& game) { return game.id == own; });
  if (games.size() > most_games_to_continue) games.pop_back();
  return games;
}

ui::Dialog mode_picker(std::span<const store::Item> suspended, const Navigator& navigator) {
  const GameTab& tab = navigator.tab();
  ui::Dialog dialog{.heading = translate("WHAT TO PLAY"),
                    .choices = {game_row(navigator, ui::Then::stay)},
                    .buttons = {ui::back_button(translate("Close")),
                                ui::link_button(translate("Your games"), ui::Show{ui::DialogKind::stored_items})}};
  const Setup own = tab.play.slot().own_options().in_effect(tab.kind());
  if (const std::span presets = tab.play.definition().presets; presets.empty()) {
    dialog.options = option_rows(tab.kind(), own, /*for_practice=*/false);
  } else {
    dialog.choices.push_back(preset_row(presets, tab.kind(), own));
  }
  for (const store::Item& game : suspended) {
    const std::string title = title_of(tab.kind(), play::read_mode(tab.kind(), game.entry));
    dialog.items.push_back({{translate("Continue: {0}", {title}), ui::UseItem{ui::UseItem::Use::open, game.id}},
                            {note_on_game(game.entry, tab), view::palette::gold},
                            picture_of(continue_emblem)});
  }
  add_modes(tab.play.definition().modes, dialog);
  add_modes(shared_modes, dialog);
  return dialog;
}

}  // namespace gridcade::app
