#include "games/arcade/rush/train.hpp"

namespace gridcade::arcade {
namespace {

// In the units of `Follower::place`: quarters of the way that the player goes in a tick.
constexpr int player_pace = 4;
constexpr int creeping_pace = 1;
constexpr int yielding_pace = 2;
constexpr int hurrying_pace = 8;
constexpr int leader_gap = 28 * player_pace;
constexpr int follower_gap = 6 * player_pace;
constexpr int places_a_cell = leader_gap / sleeper_sight_cells;

}  // namespace

void Train::follow(const Motion& player, bool is_frightened) {
  // A player who stands is on a centre, and may only have turned.
  const bool has_moved = player.cell != path_at(newest_).cell || player.progress != path_at(newest_).progress;
  if (has_moved) {
    path_[static_cast<std::size_t>(++newest_ % path_length)] = player;
    hash_motion(player, path_hash_);
  }
  const int newest = newest_ * player_pace;
  const int oldest = (newest_ - path_length + 1) * player_pace;
  for (int wanted = newest - leader_gap; Follower& follower : followers_) {
    const int pace = has_moved ? std::clamp(wanted - follower.place, yielding_pace, hurrying_pace) : creeping_pace;
    follower.place = std::clamp(follower.place + (is_frightened ? 0 : pace), oldest, newest);
    wanted = follower.place - follower_gap;
  }
}

void Train::add(Motion bed, int cells_to_player) {
  const int newest = newest_ * player_pace;
  followers_.add_first_if_room({newest - leader_gap, newest, bed, cells_to_player});
}

Motion Train::motion_of(const Follower& follower) const {
  if (!follower.has_joined()) {
    const int gone = std::max(follower.cells_to_path * places_a_cell - (follower.joins_at - follower.place), 0);
    Motion motion{follower.bed.cell, follower.bed.heading, gone % places_a_cell * units_per_cell / places_a_cell};
    for (int cells = gone / places_a_cell; cells > 0; --cells) motion.cell = motion.cell + motion.heading;
    return motion;
  }
  Motion motion = path_at(follower.place / player_pace);
  const Motion& next = path_at(follower.place / player_pace + 1);
  if (next.cell == motion.cell && next.heading == motion.heading)
    motion.progress += (next.progress - motion.progress) * (follower.place % player_pace) / player_pace;
  return motion;
}

void Train::mark_way_ahead(CellSet& cells, GridSize size) const {
  int earliest = newest_;
  for (const Follower& follower : followers_) {
    earliest = std::min(earliest, std::max(follower.place, follower.joins_at) / player_pace);
    Cell cell = follower.bed.cell;
    for (int left = follower.has_joined() ? 0 : follower.cells_to_path; left > 0; --left) {
      cells.add(cell);
      cell = cell + follower.bed.heading;
    }
  }
  for (int tick = earliest; tick <= newest_; ++tick) mark_cells(path_at(tick), size, cells);
}

void Train::hash(Hasher& hasher) const {
  hasher.add(newest_, path_hash_.result());
  for (const Follower& follower : followers_)
    hash_motion(follower.bed, hasher.add(follower.place, follower.joins_at, follower.cells_to_path));
}

}  // namespace gridcade::arcade
