// The keys with which a player answers a sum, and what they have typed so far.
#pragma once

#include "games/mosaic/state.hpp"
#include "screens/abilities.hpp"

namespace gridcade::mosaic {

/// The key that a pad has besides its digits.
enum class ExtraKey : std::uint8_t { none, remainder, minus };

input::ActiveControls answer_controls();
/// Those of them that a game with that key uses.
input::ActiveControls answer_controls(ExtraKey extra);
/// It stays in use between the questions, or a second press of its key would restart the game.
input::ActiveControls remainder_control();

/// `position` stands for the question or the answer in hand. What is typed or dismissed holds for that alone.
class NumberPad {
 public:
  /// Returns the answer, once one is complete.
  std::optional<Command> press(const input::Control& control, ExtraKey extra, Hash position);
  [[nodiscard]] std::string typed(Hash position) const { return typed_for_ == position ? typed_ : ""; }
  [[nodiscard]] ControlDialog dialog(std::string question, ExtraKey extra, Hash position) const;

  static ControlDialog correction(std::string equation, std::string sentence);
  void press_in_correction(const input::Control& control, Hash position);
  [[nodiscard]] bool is_corrected(Hash position) const { return corrected_ == position; }

 private:
  std::string typed_;
  Hash typed_for_ = {};
  Hash corrected_ = {};
};

}  // namespace gridcade::mosaic
