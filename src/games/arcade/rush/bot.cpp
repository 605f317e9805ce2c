#include "games/arcade/rush/bot.hpp"

namespace gridcade::arcade {

std::optional<Command> RushBot::operator()(const Rush& state) {
  constexpr Tick last_call_ticks = 8 * ticks_per_second;
  const auto& followers = state.train.followers();
  const bool is_feasting = state.is_train_frightened() && !followers.empty();
  const bool is_harmless = state.fright_ends - state.tick > ticks_per_second / 2;
  const bool wants_pellet =
      !is_feasting && followers.size() >= (rush_ticks - state.clock < last_call_ticks ? 1 : wanted_train_);

  simpler_ = static_cast<const State&>(state);
  bool has_pellet = false;
  for (const Cell cell : rush_size)
    has_pellet = has_pellet || (state.food.has(cell) && state.board().map().tiles[cell] == Tile::pellet);
  const Tile wanted = wants_pellet && has_pellet ? Tile::pellet : Tile::dot;
  for (const Cell cell : rush_size) {
    if (is_feasting || state.board().map().tiles[cell] != wanted) simpler_.food.remove(cell);
  }
  for (const Half& half : state.halves) {
    if (half.fruit && !is_feasting && wanted == Tile::dot) simpler_.food.add(*half.fruit);
  }
  for (const Follower& follower : followers) {
    const Motion motion = state.train.motion_of(follower);
    if (is_feasting) simpler_.food.add(nearest_cell(motion, rush_size));
    if (!is_harmless && follower.has_joined())
      simpler_.ghosts.push_back({.motion = motion, .errand = Errand::reviving});
  }
  return bot_(simpler_, is_harmless || followers.empty() ? SmartBot::Ways::all : SmartBot::Ways::onward);
}

}  // namespace gridcade::arcade
