// Rush's smart bot.
#pragma once

#include "games/arcade/bots.hpp"
#include "games/arcade/rush/state.hpp"

namespace gridcade::arcade {

/// It lets the main game's bot play a simpler game, in which all that is worth going for is food, and each follower is
/// a ghost that stays where it is.
class RushBot {
 public:
  /// It goes for a pellet once the train has `wanted_train` followers, or time is running out.
  explicit RushBot(Seed seed, std::size_t wanted_train = 12) : bot_(seed), wanted_train_(wanted_train) {}
  std::optional<Command> operator()(const Rush& state);

 private:
  SmartBot bot_;
  std::size_t wanted_train_;
  State simpler_;
};

}  // namespace gridcade::arcade
