// The duel: two players take turns on one board and one supply, and each scores their own moves.
#pragma once

#include <utility>

#include "core/players.hpp"

namespace gridcade::mosaic {

/// Who the second player of a duel is: a person, or else the bot at one of its strengths. No rule depends on it.
enum class Opponent : std::uint8_t { person, easy, medium, hard };

struct Duel {
  Opponent opponent = Opponent::person;
  PlayerId turn = PlayerId::first;
  Scores scores = {};

  void end_turn(std::int64_t points) {
    scores[std::to_underlying(turn)] += points;
    turn = turn == PlayerId::first ? PlayerId::second : PlayerId::first;
  }
  [[nodiscard]] bool is_bots_turn() const { return opponent != Opponent::person && turn == PlayerId::second; }
};

}  // namespace gridcade::mosaic
