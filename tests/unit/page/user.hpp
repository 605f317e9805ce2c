// What a player does in a fake browser's tab, and what they see there.
#pragma once

#include <doctest/doctest.h>

#include "page/browser.hpp"

namespace gridcade::test {

/// A key of a US keyboard, by what it types ("r", "ctrl+z") or by its code ("Enter"). An arrow is "Up" or "Left".
input::KeyEvent us_key(std::string_view name);

class User {
 public:
  explicit User(BrowserTab& given) : tab(&given) {}
  explicit User(Browser& browser, std::string address = "") : tab(&browser.open(std::move(address))) {}

  // Doing. A frame follows each.

  /// Taps keys, whose names have spaces between them. Each is given some ticks.
  User& keys(std::string_view names, int ticks_each = 1);
  User& type(const input::KeyEvent& key);
  User& hold(std::string_view name);
  User& release(std::string_view name);
  User& ticks(int count);
  /// Presses the dialog's first button that starts with this text. One of a row of choices is `Label: text`.
  User& choose(std::string_view text);
  User& press(int button);
  /// Closes every modal dialog that can be closed.
  User& close_dialogs();
  /// The second click comes at once, or else a frame later, on whatever is then in that place.
  User& double_click(std::string_view text, bool waits_between = false);
  /// As Tab does.
  User& mark(std::string_view text);
  /// Clicks the button of the HUD that works this control.
  User& click(const input::Control& control) { return click(place_of(control)); }
  User& type_in(std::string text);
  /// Types into the dialog's field, and presses Enter.
  User& fill_in(std::string text);
  /// In a task's first dialog: gives a name that has played already, and says that it is one's own.
  User& come_back_as(std::string name) { return fill_in(std::move(name)).choose("Yes, go on"); }
  User& open(std::string_view text, std::string_view name = "test.txt");
  /// Its rows are given without a header.
  User& open_maze(std::string_view rows, std::string_view name = "test.txt");
  User& reload();
  User& pointer(const input::PointerEvent& event);
  User& click(view::Vec2 position, input::PointerEvent::Button button = input::PointerEvent::Button::main);
  /// A finger or a pen comes down, goes through these positions, and lifts.
  User& stroke(std::initializer_list<view::Vec2> positions,
               input::PointerEvent::Kind kind = input::PointerEvent::Kind::touch, int id = 1);
  User& push(std::initializer_list<input::PadButton> buttons);

  /// In Mathmosaic: lays tiles on free cells, by keys and with no hint.
  User& lay(int count);
  /// Presses the keys of a recorded game of PacMan or Key Maze, each on its tick.
  User& play_like(const Recording& recording, double hertz = 60);
  /// Plays a maze from its start as the smart bot does, and waits for the ending.
  User& win_maze();
  /// Opens "Your games" at one of its lists.
  User& list(std::string_view section);

  // Seeing.

  /// The first value of that name in `gridcade.state()`, without quotes. Empty if there is none.
  [[nodiscard]] std::string state(std::string_view name) const;
  [[nodiscard]] std::int64_t number(std::string_view name) const { return std::stoll(state(name)); }
  [[nodiscard]] bool is(std::string_view name) const { return state(name) == "true"; }
  [[nodiscard]] std::string hash() const { return state("hash"); }
  [[nodiscard]] std::string replay() const { return tab->app().replay_text(); }
  [[nodiscard]] const ui::Hud& hud() const { return tab->app().frame().hud; }
  [[nodiscard]] std::optional<std::int64_t> stat(std::string_view label) const;
  /// As `keys meaning; keys meaning; `.
  [[nodiscard]] doctest::String hints() const;
  [[nodiscard]] doctest::String notes() const;
  [[nodiscard]] doctest::String toast() const { return tab->toast.c_str(); }
  [[nodiscard]] bool is_in_modal_dialog() const { return tab->dialog_json.contains("\"modal\":true"); }
  /// Null with no dialog.
  [[nodiscard]] const ui::Dialog* shown_dialog() const;
  [[nodiscard]] int dialog_version() const;
  /// The index of the button that `choose` would press, and the name of the one that has the focus.
  [[nodiscard]] int button(std::string_view text) const;
  [[nodiscard]] std::string marked() const;
  [[nodiscard]] view::Vec2 place_of(const input::Control& control) const;
  /// Empty with no dialog.
  [[nodiscard]] std::string heading() const;
  /// All of the dialog's texts, a line each.
  [[nodiscard]] doctest::String dialog() const;
  /// The dialog's items, as `title, note`.
  [[nodiscard]] std::vector<std::string> items() const;
  /// The rows of its table, as `name|cell|cell`.
  [[nodiscard]] std::vector<std::string> table() const;
  /// Of a point of the board, in pixels.
  [[nodiscard]] view::Vec2 on_screen(view::Vec2 point) const {
    return tab->app().frame().board.camera().to_screen(point);
  }
  [[nodiscard]] std::string exported() const;

  BrowserTab* tab;
};

/// The game that the smart bot plays.
Recording bot_recording(const GameKind& kind, const Setup& setup, Tick ticks);
/// The fragment of a link to a task of one game.
std::string task_link(const GameKind& kind, const Setup& setup);

/// From the top of the checkout.
std::string project_file(std::string_view path);

}  // namespace gridcade::test
