// What fills the pane: a program, a league, or a class's programs.
#pragma once

#include "code/pane.hpp"
#include "code/python.hpp"
#include "screens/navigator.hpp"

namespace gridcade::code {

/// Python's job is stopped, and the dialogs are closed, before a view is destroyed.
class View {
 public:
  virtual ~View() = default;

  virtual void describe(Pane& pane) = 0;
  /// The player has changed the editor's text.
  virtual void take_text(const std::string& /*text*/) {}
};

/// Run and Stop are two buttons, so that a double click does not stop what it has started.
void add_run_and_stop(Pane& pane, const screens::Navigator& navigator, Python& python, std::string run_text,
                      std::function<void()> run);

/// The game on the board, at tick 0, for an agent to play. That is help with its seed, so it may be refused. For a
/// game that the player is in the middle of, it is a like one with a new seed.
std::optional<Recording> shown_game_for_agent(const screens::Navigator& navigator, play::Environment& environment);

/// It plays from its start, or rests at its end, as for a failure.
void show_game(const screens::Navigator& navigator, Recording game, const std::string& title, bool rests);

/// With its line, if one is known.
ui::Note note_on_failure(const std::string& cause, int line);

}  // namespace gridcade::code
