#include "menus/practice.hpp"

#include "menus/main_menu.hpp"
#include "menus/mode_picker.hpp"
#include "menus/settings.hpp"
#include "view/cast.hpp"

namespace gridcade::menus {
namespace {

void set_overlay(screens::GameTab& tab, bool is_shown) {
  screens::GameScreen& screen = tab.game_screen();
  if (is_shown != screen.overlay().has_value())
    screen.set_overlay(is_shown ? tab.ask_for_help(play::HelpKind::overlay) : std::nullopt);
}

}  // namespace

Flow<Then> show_ghost(Page page, screens::GameTab* tab, std::size_t ghost) {
  for (DialogState state;;) {
    const screens::GameScreen& screen = tab->game_screen();
    const screens::Haunted* const ghosts = screen.presenter().as<screens::Haunted>();
    const auto exists = [&](std::size_t index) {
      return ghosts != nullptr && ghosts->ghost_position(screen.playback(), index);
    };
    if (!exists(ghost)) {
      page.tell(translate("This map has no ghosts."));
      co_return Then::stay;
    }

    const view::Character& character = view::character_of(ghost);
    Question<std::size_t> question{{.portrait = view::ghost_portrait(character.colour),
                                    .heading = view::name_of_ghost(ghost),
                                    .accent = character.colour,
                                    .paragraphs = {translate(character.biography)},
                                    .buttons = {{translate("Close")}}}};
    if (exists(1)) question.add_button(translate("Next ghost"), exists(ghost + 1) ? ghost + 1 : 0);
    ghosts->describe_ghost(screen.playback().now(), ghost, question.dialog);
    const std::optional<std::size_t> next = co_await page.ask(std::move(question), &state);
    if (!next) co_return Then::stay;
    ghost = *next;
  }
}

Flow<Then> toggle_overlay(Page page, screens::GameTab* tab) {
  const bool is_shown = tab->game_screen().overlay().has_value();
  if (!is_shown && tab->slot().would_lose_record(tab->game_screen().playback().recording())) {
    const ui::Dialog question{.heading = translate("SHOW WHAT GHOSTS SEE?"),
                              .accent = view::palette::orange,
                              .paragraphs = {translate("That makes this game practice, so it will set no record.")},
                              .buttons = {{translate("Cancel")}}};
    if (!co_await page.confirm(question, translate("Show it"))) co_return Then::stay;
  }
  set_overlay(*tab, !is_shown);
  co_return Then::close;
}

Menu practice_menu(screens::GameTab* tab, const screens::Shortcuts& shortcuts, Preferences* preferences) {
  Menu menu{{.heading = translate("PRACTICE"),
             .accent = view::palette::orange,
             .paragraphs = {translate("A game that has had help sets no record.")},
             .buttons = {{translate("Close")}},
             .item_look = ui::ItemLook::pairs}};
  add_items(tab->definition().practice, shortcuts, menu);
  if (tab->game_screen().presenter().as<screens::Haunted>() == nullptr) return menu;
  std::vector<ui::Choice>& rows = menu.dialog.choices;
  if (tab->is_playing()) {
    rows = option_rows(tab->play(), /*for_practice=*/true, menu);
    rows.push_back(setting_row(*preferences, setting::visit_speed, menu));
  }
  rows.push_back(menu.choice(translate("Overlay"), {translate("off"), translate("on")},
                             tab->game_screen().overlay() ? 1 : 0,
                             [tab](int on) { return Action([tab, on] { set_overlay(*tab, on != 0); }).staying(); }));
  rows.back().explanation = translate("It shows what each ghost sees and where it is heading, in replays too.");
  return menu;
}

}  // namespace gridcade::menus
