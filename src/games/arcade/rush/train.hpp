// The ghosts that follow the player's own path, one behind another.
#pragma once

#include <vector>

#include "core/short_list.hpp"
#include "games/arcade/motion.hpp"
#include "games/arcade/rush/tuning.hpp"

namespace gridcade::arcade {

/// Places on the path are counted in quarters of the way that the player went in one tick.
struct Follower {
  int place = 0;
  /// Until it gets to this place, it is on its straight way from where it slept, and does no harm.
  int joins_at = 0;
  Motion bed;
  int cells_to_path = 0;

  [[nodiscard]] bool has_joined() const { return place >= joins_at; }
};

class Train {
 public:
  Train() : path_(path_length) {}

  /// One tick. The train keeps its distance from a player who moves, and creeps up on one who stands.
  /// A frightened one stays where it is.
  void follow(const Motion& player, bool is_frightened);
  /// A new leader, which has a clear view of the player, so many cells ahead of it. The others make room.
  void add(Motion bed, int cells_to_player);
  void remove_if(auto condition) { followers_.erase_if(condition); }
  void clear() { followers_.clear(); }

  /// The leader comes first.
  [[nodiscard]] const ShortList<Follower, longest_train>& followers() const { return followers_; }
  [[nodiscard]] Motion motion_of(const Follower& follower) const;
  /// Adds each cell that a follower is on, or has yet to pass.
  void mark_way_ahead(CellSet& cells, GridSize size) const;
  void hash(Hasher& hasher) const;

 private:
  /// In ticks. A frightened follower that would be left further behind is drawn along.
  static constexpr int path_length = 640;

  [[nodiscard]] const Motion& path_at(int tick) const { return path_[static_cast<std::size_t>(tick % path_length)]; }

  /// A ring of where the player was after each tick of movement. `newest_` counts those ticks.
  std::vector<Motion> path_;
  int newest_ = path_length;
  /// Of the whole path, so that hashing a state need not go through it.
  Hasher path_hash_;
  ShortList<Follower, longest_train> followers_;
};

}  // namespace gridcade::arcade
