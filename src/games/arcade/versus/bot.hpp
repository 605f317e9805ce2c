// A bot for one side of Versus, in both of its roles.
#pragma once

#include "games/arcade/bots.hpp"
#include "games/arcade/versus/rules.hpp"

namespace gridcade::arcade {

/// The steered ghost's turn at its next centre: by the shortest way to PacMan, or away from it while frightened.
/// Nothing where it has no choice, or has been told already.
std::optional<Direction> hunting_turn(const State& state);

template <class PacManBot>
class VersusBot {
 public:
  VersusBot(Seed seed, PlayerId player) : bot_(seed), player_(player) {}

  std::optional<Command> operator()(const Versus& state) {
    // The random bot presses keys in the same way in either role.
    const bool hunts = std::same_as<PacManBot, SmartBot> && player_ != state.pacman();
    const std::optional<Direction> way = hunts ? hunting_turn(state) : bot_(state).and_then(direction_of);
    return way.transform([this](Direction chosen) { return steer_as(player_, chosen); });
  }

 private:
  PacManBot bot_;
  PlayerId player_;
};

}  // namespace gridcade::arcade
