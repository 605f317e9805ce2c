#include "games/arcade/state.hpp"

#include <array>
#include <utility>

namespace gridcade::arcade {
namespace {

std::string_view name_of(Mode mode) {
  constexpr std::array<std::string_view, 5> names{"house", "roaming", "chasing", "frightened", "eaten"};
  return names[std::to_underlying(mode)];
}

}  // namespace

void write_motion(const Motion& motion, GridSize size, JsonWriter& json) {
  const Position position = position_of(motion, size);
  json.fraction("row", position.y + units_per_cell, units_per_cell)
      .fraction("col", position.x + units_per_cell, units_per_cell)
      .text("dir", name_of(motion.heading));
}

Mode mode_of(const Ghost& ghost) {
  if (ghost.errand == Errand::waiting || ghost.errand == Errand::leaving) return Mode::house;
  if (ghost.errand != Errand::hunting) return Mode::eaten;
  if (ghost.frightened) return Mode::frightened;
  return ghost.chasing ? Mode::chasing : Mode::roaming;
}

Digest digest_of(const State& state) {
  Digest digest{.moved = true, .score = state.score};
  for (const Event& event : state.events) {
    if (event.what == Happening::pellet_eaten) digest.mark = Mark::prize;
  }
  // From the status, since a crowded tick may leave its last events out.
  if (state.status_since == state.tick) {
    if (state.status == Status::dying) digest.mark = Mark::death;
    if (state.status == Status::cleared || state.status == Status::won) digest.mark = Mark::milestone;
  }
  return digest;
}

void hash_fields(const State& state, Hasher& hasher) {
  hasher.add(state.board().fingerprint(), state.status_since, state.begun, state.random.state());
  hasher.add(state.level, state.lives, state.score, state.food, state.fright_ends, state.eaten_on_pellet);
  const Player& player = state.player;
  hash_motion(player.motion, hasher);
  hasher.add(player.moving, player.wanted.has_value(), player.wanted.value_or(Direction::up));
  for (const Ghost& ghost : state.ghosts) {
    hash_motion(ghost.motion, hasher);
    hasher.add(ghost.errand, ghost.frightened, ghost.chasing, ghost.until);
  }
  // The usual terms leave no trace, so that each new one keeps the hashes of the games before it.
  if (state.terms == Terms{}) return;
  const Classic& classic = state.classic;
  hasher.add(state.terms.rules, state.terms.is_immortal, state.terms.endless.has_value());
  hasher.add(classic.phase_clock, classic.fruit_served, classic.fruit_ends, classic.had_extra_life);
  for (const Ghost& ghost : state.ghosts) hasher.add(ghost.turns_back);
}

void write_fields(const State& state, JsonWriter& json) {
  const GridSize size = state.board().size();
  json.number("score", state.score).number("level", state.level).number("lives", state.lives);
  json.number("dots", state.food_left);
  if (state.is_classic()) json.boolean("fruit", state.tick < state.classic.fruit_ends);
  write_motion(state.player.motion, size, json.begin_object("player"));
  json.end_object().begin_list("ghosts");
  for (int id = 0; const Ghost& ghost : state.ghosts) {
    write_motion(ghost.motion, size, json.begin_object().number("id", id++));
    json.text("mode", name_of(mode_of(ghost))).boolean("frightened", ghost.frightened).end_object();
  }
  json.end_list();
}

}  // namespace gridcade::arcade
