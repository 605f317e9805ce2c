// Which controls each screen and dialog has, and what they do. Input, the help and the hints all go by these tables.
#pragma once

#include "app/definition.hpp"

namespace gridcade::app {

class Shortcuts {
 public:
  /// Keeps its memory.
  void clear();
  /// What is added first gets a button that two controls have.
  void add(std::span<const Shortcut> table);

  void add_for_play(const GameDefinition& game, std::size_t game_count);
  void add_for_replay(const GameDefinition& game, std::size_t game_count);
  void add_for_editor(const GameDefinition& game);
  void add_for_modal_dialog();
  /// These lie over a screen's. In a pause the directions still steer, and so end it.
  void add_for_pause_dialog();
  void add_for_ending_dialog();
  void add_for_question(const GameDefinition& game);

  [[nodiscard]] input::ActiveControls controls() const { return controls_; }
  /// Nothing if the control is not here.
  [[nodiscard]] std::optional<ui::Action> action_of(const input::Control& control) const;

 private:
  void add_for_page(std::size_t game_count);

  std::vector<const input::Control*> controls_;
  std::vector<ui::Action> actions_;
};

}  // namespace gridcade::app
