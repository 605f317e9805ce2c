#include "page/user.hpp"
#include "ui/dialog_focus.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;

std::string& untranslated() {
  static std::string phrases;
  return phrases;
}

/// Opens every dialog that the top one leads to, and those that they lead to.
void open_all_from(User& user, std::vector<ui::Action>& seen) {  // NOLINT(misc-no-recursion): dialogs form a tree
  const ui::Dialog dialog = user.tab->app().dialogs().shown()->content;
  for (const ui::Button* button : buttons_of(dialog)) {
    // The classroom's steps hold only for the dialog that is shown. The browser's tests take them in Czech.
    if (std::holds_alternative<ui::ClassAction>(button->action)) continue;
    if (!opens_dialog(button->action) || std::ranges::contains(seen, button->action)) continue;
    seen.push_back(button->action);
    user.tab->event().perform(button->action);
    if (user.ticks(1).tab->app().dialogs().is_modal()) open_all_from(user, seen);
    user.tab->app().dialogs().close_all();
  }
}

TEST_CASE("a Czech browser gets Czech on every screen and in every dialog") {
  Browser browser;
  browser.preferences.languages = "de cs-cz en";
  on_missing_translation([](const char* english) { untranslated() += std::string(english) + "\n"; });
  User user(browser, "seed=1&rules=classic&level=2");
  user.keys("Left").tab->browser().pass(120, 8);
  user.open("%P.o G%").keys("Right 3").lay(61).ticks(600).keys("r").lay(5).keys("2").win_maze().keys("k Right");
  for (std::size_t game = 0; game < 3; ++game) {
    for (const ui::Navigation screen : {ui::Navigation::to_play, ui::Navigation::watch, ui::Navigation::open_editor}) {
      for (const ui::Action& action :
           std::array<ui::Action, 3>{ui::SwitchGame{game}, screen, ui::Show{ui::DialogKind::menu}})
        user.tab->event().perform(action);
      std::vector<ui::Action> seen;
      open_all_from(user.ticks(1), seen);
      CHECK(seen.size() > 50);
    }
  }
  CHECK(user.open("1 3\nS.K").dialog() == Contains("Mapa nemá cíl"));
  CHECK(user.tab->language == "cs");
  on_missing_translation(nullptr);
  CHECK(untranslated() == "");
}

TEST_CASE("settings take effect at once and are remembered, and those left alone follow the system") {
  Browser browser;
  User user(browser);
  user.keys(",").choose("Music: 0").choose("Interface: 125%").choose("Colours: high contrast");
  CHECK(user.choose("Language: Čeština").heading() == "NASTAVENÍ");
  user.reload();
  CHECK(user.tab->language == "cs");
  CHECK(user.tab->app().frame().unit == 1.25F);
  CHECK(user.tab->app().sound().music_volume == 0);
  CHECK(view::style().theme == view::Theme::high_contrast);

  CHECK_FALSE(view::style().is_calm);
  browser.preferences.prefers_calm = true;
  user.tab->event().system_preferences_changed();
  CHECK(view::style().is_calm);
}

TEST_CASE("a long text scrolls by the arrows, and a toast goes by itself on an idle page") {
  Browser browser;
  User user(browser);
  CHECK(user.keys("? Down Down Up").tab->dialog_scroll == 1);
  CHECK(user.keys("Escape k").toast() != "");
  CHECK(user.ticks(7 * 60).toast() == "");
}

}  // namespace
}  // namespace gridcade::test
