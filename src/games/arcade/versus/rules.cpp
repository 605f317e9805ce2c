#include "games/arcade/versus/rules.hpp"

#include "games/arcade/player.hpp"

namespace gridcade::arcade {
namespace {

State as_round(State start) {
  start.lives = 1;
  start.steering.emplace();
  return start;
}

void take_direction(Versus& state, PlayerId player, Direction way) {
  if (state.status != Status::ready && state.status != Status::playing) return;
  if (!state.begun) begin_play(state);
  if (player == state.pacman()) {
    steer_player(state, way);
  } else {
    state.steering = {way};
  }
}

/// The next round has the same board, and the ghosts have the same dice.
void end_round(Versus& state) {
  if (state.round == state.rounds) {
    enter(state, Status::finished, Happening::game_finished);
    return;
  }
  state.earlier_scores = state.scores();
  ++state.round;
  State next = as_round(new_game(state.course, state.seed, state.level, state.terms));
  next.tick = next.status_since = state.tick;
  next.begun = true;
  static_cast<State&>(state) = std::move(next);
}

}  // namespace

Scores Versus::scores() const {
  Scores totals = earlier_scores;
  totals[std::to_underlying(pacman())] += score;
  return totals;
}

Versus new_versus(State start, Seed seed, int rounds) { return {as_round(std::move(start)), seed, rounds}; }

Versus step(Versus state, Commands commands) {
  state.events.clear();
  if (is_over(state.status)) return state;
  ++state.tick;
  for (const Command& command : commands) {
    for (const PlayerId player : both_players) {
      for (const Direction way : all_directions) {
        if (command == steer_as(player, way)) take_direction(state, player, way);
      }
    }
  }
  const Tick waited = state.tick - state.status_since;
  if (state.status == Status::ready && state.begun && waited >= role_change_ticks) begin_play(state);
  if ((state.status == Status::dying || state.status == Status::cleared) && waited >= cleared_ticks) end_round(state);
  if (state.status == Status::playing) play_tick(state);
  return state;
}

Digest digest_of(const Versus& state) {
  Digest digest = digest_of(static_cast<const State&>(state));
  digest.scores = state.scores();
  return digest;
}

void hash_fields(const Versus& state, Hasher& hasher) {
  hash_fields(static_cast<const State&>(state), hasher);
  const std::optional<Direction> wanted = state.steering.value_or(GhostSteering{}).wanted;
  hasher.add(state.seed, state.rounds, state.round, state.earlier_scores[0], state.earlier_scores[1]);
  hasher.add(wanted.has_value(), wanted.value_or(Direction::up));
}

void write_fields(const Versus& state, JsonWriter& json) {
  write_fields(static_cast<const State&>(state), json);
  json.number("round", state.round).number("rounds", state.rounds).number("pacman", number_of(state.pacman()));
}

}  // namespace gridcade::arcade
