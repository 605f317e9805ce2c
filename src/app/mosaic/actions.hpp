// Mathmosaic's own dialogs, and what their buttons ask for.
#pragma once

#include "catalog/mosaic/chapters.hpp"
#include "catalog/mosaic/options.hpp"
#include "ui/action.hpp"

namespace gridcade::mosaic {

enum class OwnDialog : std::uint8_t { rules, journal, puzzles, review, new_puzzle };

/// The list of puzzles takes a chapter, counted from 1. Without one, it opens where the player has got to.
constexpr ui::Show show_own(OwnDialog dialog, int page = 0) {
  return {ui::DialogKind::own, std::to_underlying(dialog), page};
}

enum class OwnAction : std::uint8_t {
  // These take the index of one of the review's moves.
  retry_move,
  show_bots_move,
  // These take the number of tiles to lay.
  play_new_puzzle,
  copy_new_puzzle,
  save_new_puzzle,
};

constexpr ui::GameAction own_action(OwnAction what, std::size_t value) {
  return {std::to_underlying(what), static_cast<int>(value)};
}

inline constexpr ui::ChooseMap plain_deal{
    0, {ui::set_option(answers_option, "shown"), ui::set_option(clock_option, "off")}};

constexpr ui::ChooseMap choose_puzzle(std::size_t index) {
  return {first_puzzle + index, {ui::set_option(answers_option, "shown")}};
}

}  // namespace gridcade::mosaic
