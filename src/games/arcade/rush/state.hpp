// One moment of a game of Rush. The player, the hunters and the food are the main game's.
#pragma once

#include "games/arcade/rush/halves.hpp"
#include "games/arcade/rush/train.hpp"
#include "games/arcade/state.hpp"

namespace gridcade::arcade {

struct Half {
  int times_built = 0;
  /// While the half is cleared: the fruit that rebuilds it, which lies in the other half.
  std::optional<Cell> fruit = std::nullopt;
};

/// How the game has gone, for its ending. No rule reads it, and it is not hashed.
struct RushStory {
  static constexpr Tick sample_ticks = 3 * ticks_per_second;
  struct Sample {
    int score = 0;
    int deaths = 0;
  };

  /// From the start on.
  ShortList<Sample, rush_ticks / sample_ticks + 1> samples;
  int longest_meal = 0;
  int near_misses = 0;
};

struct Rush : State {
  using Base = State;

  Seed seed = {};
  /// Ticks since the first direction. It runs on through a death.
  Tick clock = 0;
  int deaths = 0;
  int dots_in_this_life = 0;
  /// By `Side`.
  std::array<Half, 2> halves = {};
  CellSet sleepers = {};
  Train train = {};
  int followers_on_pellet = 0;
  /// The last tick on which a ghost was near, until that has been rewarded or has cost a life.
  std::optional<Tick> last_near = std::nullopt;
  RushStory story = {};

  [[nodiscard]] int combo() const { return std::min(1 + dots_in_this_life / dots_for_a_combo, largest_combo); }
  [[nodiscard]] bool is_train_frightened() const { return tick < fright_ends; }
};

Digest digest_of(const Rush& state);
void hash_fields(const Rush& state, Hasher& hasher);
void write_fields(const Rush& state, JsonWriter& json);

}  // namespace gridcade::arcade
