// Versus: one player is PacMan and the other steers the first ghost, and they change roles after each round.
#pragma once

#include "core/players.hpp"
#include "games/arcade/rules.hpp"

namespace gridcade::arcade {

/// Between two rounds, for the players to find their new figures.
inline constexpr Tick role_change_ticks = 150;

/// The first player has the main game's commands.
inline constexpr std::array<Verb, 4> second_steering_verbs{{{"2:up"}, {"2:left"}, {"2:down"}, {"2:right"}}};

constexpr Command steer_as(PlayerId player, Direction way) {
  return player == PlayerId::first ? steer(way) : Command{&second_steering_verbs[std::to_underlying(way)]};
}

/// The main game's state is that of the round, with its one life and its own score.
struct Versus : State {
  using Base = State;

  Seed seed = {};
  int rounds = 2;
  /// From 1.
  int round = 1;
  /// Of the rounds before this one.
  Scores earlier_scores = {};

  [[nodiscard]] PlayerId pacman() const { return round % 2 == 1 ? PlayerId::first : PlayerId::second; }
  [[nodiscard]] Scores scores() const;
};

/// `start` is the main game at tick 0, by the sight rules, on a board with a ghost. `rounds` is even.
Versus new_versus(State start, Seed seed, int rounds);

[[nodiscard]] Versus step(Versus state, Commands commands);

Digest digest_of(const Versus& state);
void hash_fields(const Versus& state, Hasher& hasher);
void write_fields(const Versus& state, JsonWriter& json);

}  // namespace gridcade::arcade
