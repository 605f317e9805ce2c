#include "page/user.hpp"
#include "ui/dialog_focus.hpp"

namespace gridcade::test {
namespace {

using doctest::Contains;

std::string& untranslated() {
  static std::string phrases;
  return phrases;
}

/// Presses every item of the dialog that `path` leads to, and goes on into those that open dialogs of their own.
/// Returns how many dialogs it has seen.
// NOLINTNEXTLINE(misc-no-recursion): dialogs form a tree
int open_all_from(User& user, const std::function<void()>& open_menu, std::vector<int> path, std::size_t deepest) {
  constexpr std::size_t most_of_one_list = 24;
  const auto follow_path = [&] {
    open_menu();
    for (const int button : path) user.press(button);
  };
  follow_path();
  if (!user.is_in_modal_dialog()) return 0;
  int seen = 1;
  const std::vector<ui::ButtonKey> keys = keys_of(*user.shown_dialog());
  for (int button = 0; path.size() < deepest && std::cmp_less(button, std::min(keys.size(), most_of_one_list));
       ++button) {
    if (keys[static_cast<std::size_t>(button)].part == ui::ButtonKey::Part::choice) continue;
    path.push_back(button);
    seen += open_all_from(user, open_menu, path, deepest);
    path.pop_back();
  }
  return seen;
}

TEST_CASE("a Czech browser gets Czech on every screen and in every dialog") {
  Browser browser;
  browser.preferences.languages = "de cs-cz en";
  on_missing_translation([](const char* english) { untranslated() += std::string(english) + "\n"; });
  User user(browser, "seed=1&rules=classic&level=2");
  user.keys("Left").tab->browser().pass(120, 8);
  user.open("%P.o G%").keys("Right 3 n").lay(61).ticks(600).keys("r").lay(5).keys("2").win_maze().keys("k Right");
  for (std::size_t game = 0; game < 3; ++game) {
    for (const char* to_screen : {"F6", "v", "e"}) {
      // The replay's and the editor's other dialogs are the same.
      int seen = 0;
      for (const input::Control* button : {&input::control::menu, &input::control::modes, &input::control::today}) {
        const auto open_menu = [&] {
          user.close_dialogs().click(input::control::games[game]).keys(to_screen).click(*button);
        };
        seen += open_all_from(user, open_menu, {}, *to_screen == 'F' ? 3 : 1);
        if (*to_screen != 'F') break;
      }
      CHECK(seen >= (*to_screen == 'F' ? 30 : 5));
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
