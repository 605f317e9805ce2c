// The pane beside the board, as data. The page shows it as HTML.
#pragma once

#include "flow/action.hpp"

namespace gridcade::code {

struct Pane {
  /// With no action, it cannot be pressed, and in a table it is only text.
  struct Button {
    /// web/code/code.css knows these by name.
    enum class Look : std::uint8_t { plain, main, good, bad, stars };

    std::string text;
    std::optional<Action> action = std::nullopt;
    Look look = Look::plain;
    bool is_chosen = false;
    /// What it means, where its text is only signs or a number.
    std::string label = {};
  };
  using Row = std::vector<Button>;

  struct Progress {
    std::string label;
    /// Nothing if it cannot be told.
    std::optional<int> percent = std::nullopt;
  };
  struct Editor {
    /// It changes when the text is another program's, and not as the player types.
    Hash identity;
    std::string text;
    bool is_read_only = false;
    /// From 1, or else 0.
    int faulty_line = 0;
  };
  /// One of the agent's, in the replay that is shown.
  struct Decision {
    std::string heading;
    Row steps;
    std::string notes;
    /// As the agent was given it.
    std::string state;
    /// The cell that is pointed at.
    std::string pointed;
  };

  // In this order, and any may be empty.
  Row menu = {};
  std::string title = {};
  Button stars = {};
  std::vector<std::string> paragraphs = {};
  Row choices = {};
  Row buttons = {};
  std::optional<Progress> progress = std::nullopt;
  /// The first row has the headers.
  std::vector<Row> table = {};
  std::optional<Editor> editor = std::nullopt;
  Row games = {};
  std::vector<ui::Note> messages = {};
  std::optional<Decision> decision = std::nullopt;
};

/// Three stars, of which some are lit.
Pane::Button stars_button(int lit, std::optional<Action> action = std::nullopt);

/// Without the editor's text.
std::string to_json(const Pane& pane);
/// Null if no button has that id now, so a click on one that has gone does nothing.
const Action* action_of(const Pane& pane, std::string_view id);

}  // namespace gridcade::code
